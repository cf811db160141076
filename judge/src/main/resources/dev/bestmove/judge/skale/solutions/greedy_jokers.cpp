// Wrong: each joker in turn goes where it gains most, so two never fill a gap together.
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

Cards withJokers(Cards held, int jokers) {
  for (; jokers > 0; jokers--) {
    Cards best = held;
    int most = -1;
    for (int card = 0; card < 52; card++) {
      Cards more = held;
      more[card] = true;
      const int laid = held[card] ? -1 : lay(more);
      if (laid > most) {
        most = laid;
        best = more;
      }
    }
    held = best;
  }
  return held;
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
