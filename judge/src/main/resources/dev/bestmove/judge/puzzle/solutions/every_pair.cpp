// Right, but slow: it tries each of up to 5,000,000,000 pairs.
#include <iostream>
#include <string>
#include <vector>

bool fit(const std::string& a, const std::string& b) {
  for (size_t i = 1; i < a.size(); i++) {
    if (a[i] + b[i] != a[0] + b[0]) return false;
  }
  return true;
}

int main() {
  size_t count = 0;
  std::cin >> count;
  std::vector<std::string> pieces(count);
  long long pairs = 0;
  for (size_t i = 0; i < count; i++) {
    std::cin >> pieces[i];
    for (size_t j = 0; j < i; j++) pairs += fit(pieces[i], pieces[j]) ? 1 : 0;
  }
  std::cout << pairs << '\n';
}
