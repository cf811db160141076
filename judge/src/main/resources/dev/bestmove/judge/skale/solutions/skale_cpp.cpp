// A table gives the best use of 0 to 3 jokers in one suit. Each deal then tries every way to share its jokers out.
#include <array>
#include <bitset>
#include <iostream>
#include <string>

using Suits = std::array<int, 4>;  // For each suit, bit r stands for the rank r + 1.

int best[4][1 << 13];  // The cards laid, by the suit's jokers and the cards held.

int count(int cards) { return static_cast<int>(std::bitset<13>(cards).count()); }

void fillTable() {
  for (int held = 0; held < 1 << 13; held++) {
    const int starts = held & held >> 1 & held >> 2 & held >> 3;
    best[0][held] = starts | starts << 1 | starts << 2 | starts << 3;
  }
  for (int jokers = 1; jokers <= 3; jokers++) {
    for (int held = 0; held < 1 << 13; held++) {
      for (int rank = 0; rank < 13; rank++) {
        const int laid = best[jokers - 1][held | 1 << rank];
        if (count(laid) > count(best[jokers][held])) best[jokers][held] = laid;
      }
    }
  }
}

int total(const Suits& laid) { return count(laid[0]) + count(laid[1]) + count(laid[2]) + count(laid[3]); }

void print(const Suits& laid) {
  std::string runs;
  for (int suit = 0; suit < 4; suit++) {
    for (int rank = 0; rank < 13; rank++) {
      if ((laid[suit] >> rank & 1) == 0) continue;
      if (!runs.empty() && (laid[suit] << 1 >> rank & 1) == 0) runs += " |";
      runs += " " + std::to_string(rank + 1) + "KHTP"[suit];
    }
  }
  std::cout << total(laid) << runs << '\n';
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  fillTable();
  int deals = 0;
  for (std::cin >> deals; deals > 0; deals--) {
    Suits held{};
    int jokers = 0;
    int size = 0;
    for (std::cin >> size; size > 0; size--) {
      std::string card;
      std::cin >> card;
      if (card == "J") {
        jokers++;
      } else {
        held[std::string("KHTP").find(card.back())] |= 1 << (std::stoi(card) - 1);
      }
    }
    Suits answer{};
    for (int k = 0; k <= jokers; k++) {
      for (int h = 0; k + h <= jokers; h++) {
        for (int t = 0; k + h + t <= jokers; t++) {
          const Suits laid = {best[k][held[0]], best[h][held[1]], best[t][held[2]], best[jokers - k - h - t][held[3]]};
          if (total(laid) > total(answer)) answer = laid;
        }
      }
    }
    print(answer);
  }
}
