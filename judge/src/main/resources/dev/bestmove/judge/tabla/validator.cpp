// The validator of tabla: whether the test on standard input keeps to the statement.
#include <string>
#include <vector>

#include "../include/validator.h"

namespace {

void validate(Strict& in, const std::string& group) {
  const int n = in.number("the board's side", 1, group == "tiny" ? 3 : group == "small" ? 6 : 20);
  in.lineEnd();
  std::vector<std::vector<int>> board(n, std::vector<int>(n));
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) {
      if (column > 0) in.space();
      const int colour = board[row][column] = in.number("a colour", 1, 5);
      if ((column >= 2 && board[row][column - 1] == colour && board[row][column - 2] == colour) ||
          (row >= 2 && board[row - 1][column] == colour && board[row - 2][column] == colour)) {
        in.fail("this is the third piece of its colour in a line");
      }
    }
    in.lineEnd();
  }
}

}  // namespace

int main(int argc, char** argv) { return runValidator(argc, argv, validate); }
