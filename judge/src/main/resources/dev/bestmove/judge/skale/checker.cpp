// The checker of skale. It lays an answer card by card from the hand, and takes the best count from the jury's answer.
#include <bitset>
#include <string>
#include <vector>

#include "../include/checker.h"
#include "cards.h"

namespace {

// Among so many cards one is there twice, so there is no need to read on.
constexpr int MAX_READ = 53;

using Run = std::vector<int>;

struct Deal {
  Cards hand = 0;
  int jokers = 0;
  Cards best = 0;
};

size_t count(Cards cards) { return std::bitset<64>(cards).count(); }

std::string counted(size_t number, const std::string& noun) {
  std::string digits = std::to_string(number);
  for (size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits + " " + noun + (number == 1 ? "" : "s");
}

// The cards in order, with `gap` wherever one does not follow on from the last.
std::string names(Cards cards, const std::string& gap) {
  std::string text;
  for (int card = 0; card < 64; card++) {
    if ((cards & bit(card)) == 0) continue;
    if (!text.empty()) text += (cards & (bit(card) >> 1)) != 0 ? " " : gap;
    text += nameOf(card);
  }
  return text;
}

int readCard(const std::string& word) {
  if (upper(word) == "J") throw Rejection(UNREADABLE, "found J; write a joker as the card that it became");
  const int card = cardNamed(upper(word));
  if (card != NO_CARD) return card;
  throw Rejection(UNREADABLE, "found " + quote(word) + "; expected a card such as 7K, or \" | \" between runs");
}

// Reads up to the next deal's number. Line ends never matter in a right answer, but show where a wrong one ends.
std::vector<Run> readRuns(Words& output, int said) {
  std::vector<Run> runs(1);
  for (int cards = 0; cards < MAX_READ && !output.peek().empty(); output.skip()) {
    const bool number = isNumber(output.peek());
    if (cards < said ? number && output.startsLine() : number || output.startsLine()) break;
    if (output.peek() != "|") {
      runs.back().push_back(readCard(output.peek()));
      cards++;
    } else if (runs.back().empty()) {
      throw Rejection(UNREADABLE, "found \"|\" with no run before it");
    } else {
      runs.emplace_back();
    }
  }
  if (!runs.back().empty()) return runs;
  if (runs.size() > 1) throw Rejection(UNREADABLE, "found \"|\" with no run after it");
  return {};
}

// The cards that are laid once this run is added to them.
Cards lay(const Deal& deal, Cards laid, const Run& cards) {
  Cards run = 0;
  for (const int card : cards) {
    if (((laid | run) & bit(card)) != 0) throw Rejection(WRONG, nameOf(card) + " is laid twice");
    run |= bit(card);
    if (static_cast<int>(count((laid | run) & ~deal.hand)) > deal.jokers) {
      throw Rejection(WRONG, nameOf(card) + " is not in the hand, and no joker is left");
    }
  }
  if (cards.size() < 4) throw Rejection(WRONG, names(run, " ") + " is no run: a run needs four cards");
  if (count(run & ~(run << 1)) > 1) {
    throw Rejection(WRONG,
                    names(run, " ") + " is no run: it needs one suit and consecutive ranks, and 13 does not join 1");
  }
  return laid | run;
}

// Reads one deal's answer, which must be legal and no worse than the best so far, and returns the cards that it lays.
Cards readLaid(const Deal& deal, size_t number, Words& output) {
  try {
    const std::string said = output.number("the number of cards laid");
    Cards laid = 0;
    for (const Run& run : readRuns(output, said.size() > 2 ? MAX_READ : std::stoi(said))) laid = lay(deal, laid, run);
    if (said != std::to_string(count(laid))) {
      throw Rejection(WRONG, "the line says " + quote(said) + ", but its runs hold " + counted(count(laid), "card"));
    }
    if (count(laid) < count(deal.best)) {
      throw Rejection(WRONG, "it lays " + counted(count(laid), "card") + ", but more can be laid: " +
                                 std::to_string(count(deal.best)) + " " + names(deal.best, " | "));
    }
    return laid;
  } catch (const Rejection& rejection) {
    throw Rejection(rejection.verdict, "deal " + std::to_string(number) + ": " + rejection.what());
  }
}

// The validator is what checks an input; this only must not judge by one that it cannot read.
int inputNumber(Words& input) {
  const std::string word = input.peek();
  input.skip();
  if (!isNumber(word) || word.size() > 8 || std::stoi(word) < 1) throw Rejection(FAULT, "the input is not valid");
  return std::stoi(word);
}

Deal readDeal(Words& input) {
  Deal deal;
  for (int size = inputNumber(input); size > 0; size--, input.skip()) {
    const std::string word = upper(input.peek());
    const int card = cardNamed(word);
    if (card != NO_CARD && (deal.hand & bit(card)) == 0) {
      deal.hand |= bit(card);
    } else if (word != "J" || ++deal.jokers > 3) {
      throw Rejection(FAULT, "the input is not valid");
    }
  }
  return deal;
}

std::vector<Deal> readJury(Words& input, Words& answer) {
  std::vector<Deal> deals;
  for (int left = inputNumber(input); left > 0; left--) {
    Deal deal = readDeal(input);
    deal.best = readLaid(deal, deals.size() + 1, answer);
    deals.push_back(deal);
  }
  answer.end();
  return deals;
}

std::string check(const std::vector<Deal>& deals, Words& output) {
  for (size_t i = 0; i < deals.size(); i++) {
    if (count(readLaid(deals[i], i + 1, output)) > count(deals[i].best)) {
      throw Rejection(FAULT, "the judge's own answer is wrong: the output lays more in deal " + std::to_string(i + 1));
    }
  }
  output.end();
  return counted(deals.size(), "deal") + " answered";
}

}  // namespace

int main(int argc, char** argv) { return runChecker(argc, argv, readJury, check); }
