// Wrong: the number of pairs can be almost 5,000,000,000, and an int holds less than half of that.
#include <iostream>
#include <string>
#include <unordered_map>

int main() {
  std::ios::sync_with_stdio(false);
  std::unordered_map<std::string, int> seen;
  int pairs = 0;
  int count = 0;
  for (std::cin >> count; count > 0; count--) {
    std::string piece;
    std::cin >> piece;
    std::string steps;
    std::string opposite;
    for (size_t i = 1; i < piece.size(); i++) {
      steps += static_cast<char>('m' + piece[i] - piece[i - 1]);
      opposite += static_cast<char>('m' - piece[i] + piece[i - 1]);
    }
    pairs += seen[opposite];
    seen[steps]++;
  }
  std::cout << pairs << '\n';
}
