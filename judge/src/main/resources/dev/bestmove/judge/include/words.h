#pragma once
#include <cctype>
#include <cstdio>
#include <string>
#include <utility>

#include "judge.h"

inline std::string upper(std::string word) {
  for (char& c : word) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return word;
}

// A file, streamed word by word as the judges' standard checkers read it: any white space parts two words.
class Words {
 public:
  explicit Words(std::FILE* source) : file(source) {}

  // The next word, which stays the next; empty at the end.
  const std::string& peek() {
    if (ahead.empty()) readWord();
    return ahead;
  }

  // Whether a line end comes before the word that peek() gave.
  bool startsLine() const { return newLine; }

  void skip() { ahead.clear(); }

  // The next word, which must be there.
  std::string word(const std::string& expected) {
    if (peek().empty()) {
      throw Rejection(UNREADABLE, (empty ? "the output is empty; expected " : "the output ends; expected ") + expected);
    }
    return std::exchange(ahead, "");
  }

  // The next word, which must be a number.
  std::string number(const std::string& meaning) {
    std::string found = word(meaning);
    if (isNumber(found)) return found;
    const bool nearly = found.find_first_not_of("-+.,0123456789") == std::string::npos;
    throw Rejection(UNREADABLE, "found " + quote(found) + "; expected " + meaning +
                                    (nearly ? ", as a whole number with no plus sign or leading zero" : ""));
  }

  void end() {
    if (!peek().empty()) throw Rejection(UNREADABLE, "found " + quote(ahead) + " after the end of the answer");
  }

 private:
  static constexpr size_t MAX_WORD_BYTES = 1000;

  std::FILE* file;
  std::string ahead;
  int next = '\n';  // The byte after the last word.
  long long bytes = 0;
  bool newLine = false;
  bool empty = true;

  void readByte() {
    next = std::getc(file);
    bytes++;
    if (next == EOF && std::ferror(file) != 0) throw Rejection(FAULT, "a file cannot be read");
  }

  void readWord() {
    for (newLine = false; std::isspace(next) != 0; readByte()) newLine = newLine || next == '\n' || next == '\r';
    while (next != EOF && std::isspace(next) == 0) {
      if (ahead.size() == MAX_WORD_BYTES) {
        throw Rejection(UNREADABLE, "found " + quote(ahead) + ", which is longer than any answer");
      }
      ahead += static_cast<char>(next);
      if (bytes == 3 && ahead == "\xEF\xBB\xBF") {  // A byte-order mark.
        ahead.clear();
        for (readByte(); std::isspace(next) != 0;) readByte();
      } else {
        readByte();
      }
    }
    empty = empty && ahead.empty();
  }
};
