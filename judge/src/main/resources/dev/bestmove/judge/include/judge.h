#pragma once
#include <cstdint>
#include <stdexcept>
#include <string>

// Whose conventions to follow. CMS defines CMS itself when it imports a Polygon package.
enum class Judge : std::uint8_t { testlib, kattis, cms };
#if defined(CMS)
constexpr Judge JUDGE = Judge::cms;
#elif defined(KATTIS)
constexpr Judge JUDGE = Judge::kattis;
#else
constexpr Judge JUDGE = Judge::testlib;
#endif

constexpr int KATTIS_RIGHT = 42;
constexpr int KATTIS_WRONG = 43;

// The values are testlib's exit codes. No judge takes the last for the contestant's fault.
enum Verdict : std::uint8_t { RIGHT, WRONG, UNREADABLE, FAULT };

// Ends the reading of a file.
struct Rejection : std::runtime_error {
  Verdict verdict;
  Rejection(Verdict kind, const std::string& message) : std::runtime_error(message), verdict(kind) {}
};

// Plain ASCII on one line: CMS fails the whole evaluation on some other characters.
inline std::string ascii(const std::string& text) {
  std::string shown;
  for (const unsigned char c : text) {
    if (c >= ' ' && c <= '~') {
      shown += static_cast<char>(c);
    } else {
      shown += {'\\', 'x', "0123456789ABCDEF"[c / 16], "0123456789ABCDEF"[c % 16]};
    }
  }
  return shown;
}

inline std::string quote(const std::string& word) {
  const std::string start = word.substr(0, 24);
  return '"' + ascii(start) + (start == word ? "\"" : "...\"") +
         (ascii(start) == start ? "" : " (not all plain ASCII)");
}

// Whether a word is a whole number in the one way that the standard checkers take.
inline bool isNumber(const std::string& word) {
  const size_t first = word[0] == '-' ? 1 : 0;
  return word == "0" || (word.size() > first && word[first] != '0' &&
                         word.find_first_not_of("0123456789", first) == std::string::npos);
}
