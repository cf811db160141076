// Makes each swap, scores the two pieces, and swaps them back. A border of zeros ends every line.
#include <algorithm>
#include <iostream>

int board[22][22];

// How many pieces of this one's colour follow it in a direction.
int alike(int row, int column, int down, int right) {
  int count = 0;
  while (board[row + (count + 1) * down][column + (count + 1) * right] == board[row][column]) count++;
  return count;
}

int points(int row, int column) {
  const int h = 1 + alike(row, column, 0, -1) + alike(row, column, 0, 1);
  const int v = 1 + alike(row, column, -1, 0) + alike(row, column, 1, 0);
  if (h >= 3 && v >= 3) return 5 + (h - 3) + (v - 3);
  return std::max(h, v) >= 3 ? 1 + (std::max(h, v) - 3) : 0;
}

int score(int row, int column, int otherRow, int otherColumn) {
  std::swap(board[row][column], board[otherRow][otherColumn]);
  const int sum = points(row, column) + points(otherRow, otherColumn);
  std::swap(board[row][column], board[otherRow][otherColumn]);
  return sum;
}

int main() {
  int n = 0;
  std::cin >> n;
  for (int row = 1; row <= n; row++) {
    for (int column = 1; column <= n; column++) std::cin >> board[row][column];
  }
  int best = 0;
  for (int row = 1; row <= n; row++) {
    for (int column = 1; column <= n; column++) {
      if (column < n) best = std::max(best, score(row, column, row, column + 1));
      if (row < n) best = std::max(best, score(row, column, row + 1, column));
    }
  }
  std::cout << best << '\n';
}
