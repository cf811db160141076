// The checker of tabla. It compares the output with the jury's answer.
#include <string>

#include "../include/checker.h"
#include "../include/number.h"

namespace {

NumberTask task() {
  return {"the best score",
          {"Datele", "introduse", "corespund", "restrictiilor", "impuse"},
          {"Datele", "introduse", "nu", "corespund", "restrictiilor", "impuse"}};
}

std::string readJury(Words& /*input*/, Words& answer) { return task().readAnswer(answer); }

std::string check(const std::string& best, Words& output) { return task().check(best, output); }

}  // namespace

int main(int argc, char** argv) { return runChecker(argc, argv, readJury, check); }
