// Wrong: it ends a run at the first missing rank, and so loses one that goes up to 13.
#include <array>
#include <iostream>
#include <string>
#include <vector>

using Runs = std::vector<std::array<int, 2>>;  // The first rank of each, and the rank after its last.

struct Laid {
  int count = -1;
  Runs runs;
};

// The best use of so many jokers in one suit. Bit r of `held` is the rank r.
const Laid& best(int held, int jokers) {
  static std::vector<std::array<Laid, 4>> known(1 << 14);
  Laid& laid = known[held][jokers];
  if (laid.count >= 0) return laid;
  laid.count = 0;
  for (int rank = 1, start = 1; rank <= 13; rank++) {
    if (jokers > 0) {
      const Laid& more = best(held | 1 << rank, jokers - 1);
      if (more.count > laid.count) laid = more;
    } else if ((held >> rank & 1) == 0) {
      if (rank - start >= 4) {
        laid.count += rank - start;
        laid.runs.push_back({start, rank});
      }
      start = rank + 1;
    }
  }
  return laid;
}

// Shares the jokers among this suit and the later ones, and returns the cards laid.
int share(const std::array<int, 4>& held, int suit, int jokers, std::array<int, 4>& used) {
  int most = 0;
  for (int here = 0; suit < 4 && here <= jokers; here++) {
    std::array<int, 4> trial = used;
    trial[suit] = here;
    const int count = best(held[suit], here).count + share(held, suit + 1, jokers - here, trial);
    if (here == 0 || count > most) {
      most = count;
      used = trial;
    }
  }
  return most;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int size = 0;
  for (std::cin >> size; std::cin >> size;) {
    std::array<int, 4> held{};
    std::array<int, 4> used{};
    int jokers = 0;
    for (std::string card; size > 0 && std::cin >> card; size--) {
      jokers += card == "J" ? 1 : 0;
      if (card != "J") held[std::string("KHTP").find(card.back())] |= 1 << std::stoi(card);
    }
    std::cout << share(held, 0, jokers, used);
    const char* gap = "";
    for (int suit = 0; suit < 4; suit++) {
      for (const auto& run : best(held[suit], used[suit]).runs) {
        std::cout << gap;
        for (int rank = run[0]; rank < run[1]; rank++) std::cout << ' ' << rank << "KHTP"[suit];
        gap = " |";
      }
    }
    std::cout << '\n';
  }
}
