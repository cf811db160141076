// The validator of skale: whether the test on standard input keeps to the statement.
#include <string>

#include "../include/validator.h"
#include "cards.h"

namespace {

void validateDeal(Strict& in, int mostJokers) {
  Cards hand = 0;
  int jokers = 0;
  for (int size = in.number("the deal's number of cards", 1, 52); size > 0; size--) {
    in.space();
    const std::string word = in.word("a card");
    const int card = cardNamed(word);
    if (word == "J") {
      if (++jokers > mostJokers) in.fail("a joker too many; the limit is " + std::to_string(mostJokers));
    } else if (card == NO_CARD) {
      in.fail("found " + quote(word) + "; expected a card such as 7K, 10H or J");
    } else if ((hand & bit(card)) != 0) {
      in.fail("the deal has " + word + " twice");
    } else {
      hand |= bit(card);
    }
  }
  in.lineEnd();
}

void validate(Strict& in, const std::string& group) {
  const int mostJokers = group == "no-jokers" ? 0 : group == "one-joker" ? 1 : 3;
  const int deals = in.number("the number of deals", 1, mostJokers < 3 || group == "few-deals" ? 200 : 100000);
  in.lineEnd();
  for (int deal = 0; deal < deals; deal++) validateDeal(in, mostJokers);
}

}  // namespace

int main(int argc, char** argv) { return runValidator(argc, argv, validate); }
