#pragma once
#include <cstdint>
#include <string>

// A card is 16 * suit + rank - 1, and a set of cards has a bit for each. The gaps keep 13 from joining the next suit.
using Cards = std::uint64_t;
constexpr int NO_CARD = -1;

inline Cards bit(int card) { return Cards{1} << card; }

inline std::string nameOf(int card) { return std::to_string(card % 16 + 1) + "KHTP"[card / 16]; }

inline int cardNamed(const std::string& word) {
  if (word.size() < 2 || word.size() > 3 || word[0] == '0' || word.find_first_not_of("0123456789") != word.size() - 1) {
    return NO_CARD;
  }
  const size_t suit = std::string("KHTP").find(word.back());
  const int rank = std::stoi(word);
  return suit == std::string::npos || rank > 13 ? NO_CARD : 16 * static_cast<int>(suit) + rank - 1;
}
