// Wrong: each joker in turn goes where it gains most, so two never fill a gap together.
#include <bitset>
#include <iostream>
#include <string>

using Cards = std::bitset<64>;  // Card 16 * suit + rank. The gaps keep 13 from joining the next suit.

Cards inRuns(Cards held) {
  const Cards starts = held & held >> 1 & held >> 2 & held >> 3;
  return starts | starts << 1 | starts << 2 | starts << 3;
}

Cards withJoker(Cards held) {
  Cards best = held;
  for (int card = 0; card < 64; card++) {
    if (card % 16 < 1 || card % 16 > 13 || held[card]) continue;
    const Cards more = Cards(held).set(card);
    if (best == held || inRuns(more).count() > inRuns(best).count()) best = more;
  }
  return best;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int size = 0;
  for (std::cin >> size; std::cin >> size;) {
    Cards held;
    int jokers = 0;
    for (std::string card; size > 0 && std::cin >> card; size--) {
      jokers += card == "J" ? 1 : 0;
      if (card != "J") held.set(16 * std::string("KHTP").find(card.back()) + std::stoi(card));
    }
    for (; jokers > 0; jokers--) held = withJoker(held);
    const Cards laid = inRuns(held);
    std::string runs;
    for (int card = 1; card < 64; card++) {
      if (!laid[card]) continue;
      runs += (runs.empty() || laid[card - 1] ? " " : " | ") + std::to_string(card % 16) + "KHTP"[card / 16];
    }
    std::cout << laid.count() << runs << '\n';
  }
}
