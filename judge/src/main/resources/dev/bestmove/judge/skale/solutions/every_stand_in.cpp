// Right, but slow: it tries every choice of stand-ins, up to 22,100 in a deal.
#include <array>
#include <iostream>
#include <string>

using Cards = std::array<bool, 52>;  // Card 13 * suit + rank - 1.

// Counts the cards in runs, and writes the runs down if asked to.
int lay(const Cards& held, std::string* runs = nullptr) {
  int laid = 0;
  for (int suit = 0; suit < 4; suit++) {
    int length = 0;
    for (int rank = 1; rank <= 14; rank++) {
      if (rank <= 13 && held[13 * suit + rank - 1]) {
        length++;
        continue;
      }
      if (length >= 4 && runs != nullptr) {
        if (laid > 0) *runs += " |";
        for (int r = rank - length; r < rank; r++) *runs += " " + std::to_string(r) + "KHTP"[suit];
      }
      laid += length >= 4 ? length : 0;
      length = 0;
    }
  }
  return laid;
}

Cards withJokers(const Cards& held, int jokers, int from = 0) {
  Cards best = held;
  for (int card = from; card < 52 && jokers > 0; card++) {
    if (held[card]) continue;
    Cards more = held;
    more[card] = true;
    more = withJokers(more, jokers - 1, card + 1);
    if (lay(more) > lay(best)) best = more;
  }
  return best;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int deals = 0;
  for (std::cin >> deals; deals > 0; deals--) {
    Cards held{};
    int jokers = 0;
    int size = 0;
    for (std::cin >> size; size > 0; size--) {
      std::string card;
      std::cin >> card;
      if (card == "J") {
        jokers++;
      } else {
        held[13 * std::string("KHTP").find(card.back()) + std::stoi(card) - 1] = true;
      }
    }
    std::string runs;
    const int laid = lay(withJokers(held, jokers), &runs);
    std::cout << laid << runs << '\n';
  }
}
