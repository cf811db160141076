#pragma once
#include <array>
#include <cerrno>
#include <cstdio>
#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "judge.h"
#include "words.h"

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

inline File openFile(const std::string& name, bool contestants = false) {
  File file(std::fopen(name.c_str(), "rb"));
  if (file) return file;
  if (contestants && errno == ENOENT) throw Rejection(UNREADABLE, "there is no output file " + name);
  throw Rejection(FAULT, "cannot open " + name);
}

inline bool writeFile(const std::string& name, const std::string& text) {
  const File file(std::fopen(name.c_str(), "wb"));
  return file && std::fputs(text.c_str(), file.get()) >= 0 && std::fflush(file.get()) == 0;
}

// Where each judge puts its files on the command line:
//   testlib  INPUT OUTPUT ANSWER [REPORT [-appes]], and --testset NAME or --group NAME anywhere
//   Kattis   INPUT ANSWER FEEDBACK_DIR [FLAG...], with the output on standard input
//   CMS      INPUT ANSWER OUTPUT
struct Call {
  std::string input, answer, output, report;
  bool xml = false;
};

inline Call parseCall(int argc, char** argv) {
  std::vector<std::string> words;
  for (int i = 1; i < argc; i++) {
    const std::string word = argv[i];
    if (word == "--testset" || word == "--group") {
      i++;
    } else {
      words.push_back(word);
    }
  }
  const bool xml = words.size() == 5 && upper(words[4]) == "-APPES";
  if (words.size() < 3 || (JUDGE == Judge::testlib && words.size() > 4 && !xml)) {
    throw Rejection(FAULT, JUDGE == Judge::kattis ? "usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT"
                           : JUDGE == Judge::cms  ? "usage: checker INPUT ANSWER OUTPUT"
                                                  : "usage: checker INPUT OUTPUT ANSWER [REPORT [-appes]]");
  }
  if (JUDGE == Judge::kattis) return {words[0], words[1], "", words[2] + "/judgemessage.txt"};
  if (JUDGE == Judge::cms) return {words[0], words[1], words[2], ""};
  return {words[0], words[2], words[1], words.size() > 3 ? words[3] : "", xml};
}

inline std::string xmlReport(Verdict verdict, const std::string& message) {
  const std::array<std::string, 4> outcomes = {"accepted", "wrong-answer", "presentation-error", "fail"};
  std::string xml = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")" + outcomes[verdict] + "\">";
  for (const char c : message) xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  return xml + "</result>\n";
}

// Tells the judge, and returns the exit code.
inline int announce(const Call& call, Verdict verdict, std::string message) {
  const std::string report = call.xml ? xmlReport(verdict, message) : JUDGE == Judge::kattis ? message + "\n" : message;
  if (!call.report.empty() && !writeFile(call.report, report)) {
    verdict = FAULT;
    message = "cannot write " + ascii(call.report);
  }
  if (verdict == FAULT || JUDGE == Judge::testlib) {
    const std::array<const char*, 4> prefixes = {"ok", "wrong answer", "wrong output format", "FAIL"};
    std::fprintf(stderr, "%s %s\n", prefixes[verdict], message.c_str());
    return verdict;
  }
  if (JUDGE == Judge::kattis) return verdict == RIGHT ? KATTIS_RIGHT : KATTIS_WRONG;
  std::puts(verdict == RIGHT ? "1.0" : "0.0");
  std::fprintf(stderr, "%s\n", message.c_str());
  return 0;
}

// readJury(input, answer) takes in the jury's files, where any fault is the jury's. check(jury, output) then says
// why the output is right, or throws a Rejection.
template <typename Jury>
int runChecker(int argc, char** argv, Jury (*readJury)(Words&, Words&), std::string (*check)(const Jury&, Words&)) {
  Call call;
  bool juryIsRead = false;
  try {
    call = parseCall(argc, argv);
    const File inputFile = openFile(call.input);
    const File answerFile = openFile(call.answer);
    Words input(inputFile.get());
    Words answer(answerFile.get());
    const Jury jury = readJury(input, answer);
    juryIsRead = true;
    const File outputFile = JUDGE == Judge::kattis ? File() : openFile(call.output, true);
    Words output(JUDGE == Judge::kattis ? stdin : outputFile.get());
    return announce(call, RIGHT, check(jury, output));
  } catch (const Rejection& rejection) {
    if (juryIsRead || rejection.verdict == FAULT) return announce(call, rejection.verdict, ascii(rejection.what()));
    return announce(call, FAULT, "the judge's own answer is wrong: " + ascii(rejection.what()));
  } catch (const std::exception& error) {
    return announce(call, FAULT, ascii(error.what()));
  }
}
