#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "judge.h"
#include "words.h"

// A task whose output is one number, after an optional verdict line; or, for an input that breaks the rules, its
// refusal. The jury's answer tells which, so the input is not read.
struct NumberTask {
  std::string meaning;
  std::vector<std::string> acceptance, refusal;

  // The number, or nothing for the refusal.
  std::string readAnswer(Words& answer) const {
    std::string best = refuses(answer) ? "" : answer.number(meaning);
    answer.end();
    return best;
  }

  std::string check(const std::string& best, Words& output) const {
    const bool refused = refuses(output);
    if (best.empty()) return checkRefusal(refused, output);
    if (refused) throw Rejection(WRONG, "the output refuses the input, but the input is valid");
    const std::string number = output.number(meaning);
    output.end();
    if (number == best) return meaning + " is " + best;
    const auto low = static_cast<std::uint32_t>(std::stoll(best));
    const bool overflow = number == std::to_string(low) || number == std::to_string(static_cast<std::int32_t>(low));
    throw Rejection(WRONG, meaning + " is " + best + ", not " + (number.size() > 20 ? quote(number) : number) +
                               (overflow ? "; it does not fit in 32 bits" : ""));
  }

  std::string checkRefusal(bool refused, Words& output) const {
    if (!refused) {
      std::string line;
      for (const std::string& word : refusal) line += (line.empty() ? "" : " ") + word;
      throw Rejection(WRONG, "the input breaks the rules, so the output must be \"" + line + '"');
    }
    output.end();
    return "the input breaks the rules, and the output says so";
  }

  // Moves past any verdict line, and tells whether it was the refusal. The two lines may begin alike.
  bool refuses(Words& output) const {
    if (upper(output.peek()) != upper(refusal[0])) return false;
    size_t shared = 0;
    for (; shared < acceptance.size() && acceptance[shared] == refusal[shared]; shared++) {
      require(output, refusal[shared]);
    }
    const bool refused = upper(output.peek()) == upper(refusal[shared]);
    const std::vector<std::string>& line = refused ? refusal : acceptance;
    for (size_t i = shared; i < line.size(); i++) require(output, line[i]);
    return refused;
  }

  static void require(Words& output, const std::string& word) {
    const std::string expected = '"' + word + "\" in the verdict line";
    const std::string found = output.word(expected);
    if (upper(found) != upper(word)) throw Rejection(UNREADABLE, "found " + quote(found) + "; expected " + expected);
  }
};
