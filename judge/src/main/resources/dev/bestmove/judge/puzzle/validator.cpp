// The validator of puzzle: whether the test on standard input keeps to the statement.
#include <string>

#include "../include/validator.h"

namespace {

void validate(Strict& in, const std::string& group) {
  const size_t count = in.number("the number of pieces", 2, group == "small" || group == "wide" ? 1000 : 100000);
  const size_t widest = group == "small" || group == "many" ? 5 : 1000;
  in.lineEnd();
  size_t width = 0;
  for (size_t i = 1; i <= count; i++) {
    const std::string piece = in.word("piece " + std::to_string(i) + " of " + std::to_string(count));
    width = i == 1 ? piece.size() : width;
    if (piece.find_first_not_of("123456789") != std::string::npos) {
      in.fail("found " + quote(piece) + "; expected digits from 1 to 9");
    }
    if (piece.size() != width) in.fail("the piece " + quote(piece) + " is not as wide as the first");
    if (width > widest) in.fail("the piece has more than " + std::to_string(widest) + " columns");
    if (count * width > 1000000) in.fail("the pieces have more than 1000000 columns in all");
    if (i < count && in.atSpace()) {
      in.space();
    } else {
      in.lineEnd();
    }
  }
}

}  // namespace

int main(int argc, char** argv) { return runValidator(argc, argv, validate); }
