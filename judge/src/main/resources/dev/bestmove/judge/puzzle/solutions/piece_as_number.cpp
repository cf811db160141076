// Wrong: it reads a piece as a number, which holds only 18 digits for sure.
#include <iostream>
#include <map>
#include <vector>

int main() {
  std::map<std::vector<long long>, int> seen;
  long long pairs = 0;
  int count = 0;
  for (std::cin >> count; count > 0; count--) {
    long long piece = 0;
    std::cin >> piece;
    std::vector<long long> steps;
    std::vector<long long> opposite;
    for (; piece >= 10; piece /= 10) {
      steps.push_back(piece % 10 - piece / 10 % 10);
      opposite.push_back(-steps.back());
    }
    pairs += seen[opposite];
    seen[steps]++;
  }
  std::cout << pairs << '\n';
}
