#pragma once
#include <cstdio>
#include <exception>
#include <string>

#include "judge.h"

// A test on standard input, read strictly: single spaces, and lines that each end in one line feed.
class Strict {
 public:
  // Rejects the test at the last word that was read.
  [[noreturn]] void fail(const std::string& cause) const {
    throw Rejection(WRONG, "line " + std::to_string(line) + ", column " + std::to_string(start) + ": " + cause);
  }

  std::string word(const std::string& expected) {
    std::string found;
    for (start = column; next > ' ' && found.size() <= MAX_WORD_BYTES; advance()) found += static_cast<char>(next);
    if (found.empty()) fail("found " + nameOfNext() + "; expected " + expected);
    return found;
  }

  int number(const std::string& meaning, int least, int most) {
    const std::string expected = meaning + ", " + std::to_string(least) + " to " + std::to_string(most);
    const std::string found = word(expected);
    if (!isNumber(found) || found.size() > 9 || std::stoi(found) < least || std::stoi(found) > most) {
      fail("found " + quote(found) + "; expected " + expected);
    }
    return std::stoi(found);
  }

  bool atSpace() const { return next == ' '; }
  void space() { require(' ', "a space"); }
  void lineEnd() { require('\n', "the end of the line"); }
  void end() { require(EOF, "the end of the input"); }

 private:
  static constexpr size_t MAX_WORD_BYTES = 1000;

  int next = std::getchar();
  int line = 1;
  int column = 1;
  int start = 1;

  void advance() {
    line += next == '\n' ? 1 : 0;
    column = next == '\n' ? 1 : column + 1;
    next = std::getchar();
  }

  void require(int wanted, const std::string& name) {
    start = column;
    if (next != wanted) fail("found " + nameOfNext() + "; expected " + name);
    if (next != EOF) advance();
  }

  std::string nameOfNext() const {
    if (next == EOF) return "the end of the input";
    if (next == '\n') return "the end of the line";
    if (next == '\r') return "a carriage return";
    if (next == '\t') return "a tab";
    return next == ' ' ? "a space" : quote(std::string(1, static_cast<char>(next)));
  }
};

// `--group NAME` adds the limits of the statement's group of that name. Judges pass other arguments, which change
// nothing.
inline int runValidator(int argc, char** argv, void (*validate)(Strict&, const std::string&)) {
  try {
    std::string group;
    for (int i = 1; i + 1 < argc; i++) {
      if (std::string(argv[i]) == "--group") group = argv[i + 1];
    }
    Strict in;
    validate(in, group);
    in.end();
    return JUDGE == Judge::kattis ? KATTIS_RIGHT : 0;
  } catch (const Rejection& rejection) {
    std::fprintf(stderr, "%s\n", rejection.what());
    return JUDGE == Judge::kattis ? KATTIS_WRONG : JUDGE == Judge::cms ? 1 : FAULT;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "FAIL %s\n", error.what());
    return FAULT;
  }
}
