// Two pieces fit when each step up in one is a step down in the other. So count the pieces by their steps.
#include <iostream>
#include <string>
#include <unordered_map>

int main() {
  std::ios::sync_with_stdio(false);
  std::unordered_map<std::string, int> seen;
  long long pairs = 0;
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
