package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Random rules and positions. Cards come from a narrow band of ranks, so that they meld in many ways. */
final class Deals {
    private final SeededRandom random;

    /** One card in so many of a table meld is a joker. */
    private final int jokerOdds;

    Deals(long seed) {
        this(seed, 10);
    }

    Deals(long seed, int jokerOdds) {
        random = new SeededRandom(seed);
        this.jokerOdds = jokerOdds;
    }

    private boolean oneIn(int n) {
        return random.below(n) == 0;
    }

    Rules rules() {
        while (true) {
            int ranks = oneIn(2) ? 13 : random.between(3, 7);
            int suits = oneIn(2) ? 4 : random.between(2, 5);
            try {
                return Rules.RUMMIKUB.toBuilder()
                        .suits(suits)
                        .largestSet(!oneIn(3) ? suits : oneIn(2) ? 0 : suits + 1)
                        .tableJokers(Rules.TableJokers.values()[oneIn(2) ? 0 : random.below(3)])
                        .ranks(ranks)
                        .copies(random.between(1, 3))
                        .jokers(random.below(5))
                        .shortestRun(oneIn(3) ? random.between(2, 5) : 3)
                        .smallestSet(oneIn(3) ? random.below(5) : 3)
                        .aceHigh(oneIn(2))
                        .wilds(Rules.Wilds.values()[oneIn(2) ? 0 : random.below(3)])
                        .standIns(oneIn(4) ? Rules.StandIns.MISSING : Rules.StandIns.ANY)
                        .handSize(oneIn(2) ? 0 : random.between(2, 7))
                        .meldAll(oneIn(2))
                        .tableUse(Rules.TableUse.values()[random.below(3)])
                        .opening(random.below(25))
                        .openingUsesTable(oneIn(3))
                        .pureRuns(oneIn(3) ? random.between(1, 2) : 0)
                        .furtherRun(oneIn(4))
                        .pairs(oneIn(4))
                        .costs(IntStream.range(0, ranks)
                                .mapToObj(i -> random.between(1, 9))
                                .toList())
                        .wildCost(random.below(12))
                        .cap(oneIn(3) ? random.below(20) : 0)
                        .goal(Goal.values()[random.below(2)])
                        .build();
            } catch (InputException contradictory) {
                // Draw again.
            }
        }
    }

    /** Rules with the usual deck and melds, and hands of up to so many cards. */
    Rules usualRules(int mostInHand) {
        while (true) {
            int ranks = oneIn(2) ? 13 : random.between(5, 8);
            boolean shared = oneIn(2);
            try {
                return Rules.RUMMIKUB.toBuilder()
                        .suits(oneIn(4) ? 3 : 4)
                        .largestSet(oneIn(5) ? 0 : 4)
                        .ranks(ranks)
                        .copies(oneIn(5) ? 1 : 2)
                        .jokers(random.below(5))
                        .aceHigh(oneIn(shared ? 5 : 2))
                        .wilds(Rules.Wilds.values()[shared && !oneIn(4) ? 0 : random.below(3)])
                        .handSize(shared && !oneIn(4) ? 0 : random.between(3, mostInHand))
                        .tableUse(shared ? Rules.TableUse.REARRANGED : Rules.TableUse.NONE)
                        .opening(random.below(35))
                        .pureRuns(shared ? 0 : random.below(3))
                        .furtherRun(!shared && oneIn(2))
                        .pairs(oneIn(5))
                        .costs(IntStream.range(0, ranks)
                                .mapToObj(i -> random.below(16))
                                .toList())
                        .wildCost(random.below(20))
                        .cap(oneIn(5) ? random.below(40) : 0)
                        .build();
            } catch (InputException contradictory) {
                // Draw again.
            }
        }
    }

    Position position(Rules rules, int mostInHand, int mostOnTable, int band) {
        int low = random.below(rules.deckRules().ranks());
        List<Card> deck = new ArrayList<>(rules.deck());
        random.shuffle(deck);
        deck.sort(Comparator.comparing(card -> !card.isJoker()
                && Math.floorMod(card.rank() - 1 - low, rules.deckRules().ranks()) >= band));
        Card shown = deck.stream().filter(card -> !card.isJoker()).findFirst().orElseThrow();
        deck.remove(shown);
        String indicator = rules.deckRules().wilds() == Rules.Wilds.INDICATOR ? shown.toString() : "";
        String wild = rules.deckRules().wilds() == Rules.Wilds.RANK
                ? "" + random.between(1, rules.deckRules().ranks())
                : "";
        int size = rules.handRules().handSize() > 0 ? rules.handRules().handSize() : random.between(1, mostInHand);
        List<String> melds = new ArrayList<>();
        int room = rules.tableRules().tableUse() == Rules.TableUse.NONE
                ? 0
                : Math.min(deck.size() - size - 1, random.between(mostOnTable / 2, mostOnTable));
        for (int attempt = 0; attempt < 400 && room > 1; attempt++) {
            List<Card> meld = meld(rules, deck, deck.get(random.below(Math.min(deck.size(), band * 4))));
            if (!meld.isEmpty()
                    && meld.size() <= room
                    // To the check, two cards may be a whole hand of pairs.
                    && !(rules.meldRules().pairs() && rules.handRules().handSize() == 2 && meld.size() == 2)
                    && Rummy.check(rules.table(Words.spaced(meld)), indicator, wild)
                            .isEmpty()) {
                meld.forEach(deck::remove);
                melds.add(Words.spaced(meld));
                room -= meld.size();
            }
        }
        size += rules.handRules().handSize() > 0
                        && (melds.isEmpty()
                                || rules.tableRules().tableUse() == Rules.TableUse.REARRANGED
                                || rules.knockRules().knock() == 0)
                ? random.below(2)
                : 0;
        if (size > deck.size()) {
            return position(Rules.RUMMIKUB, mostInHand, mostOnTable, band);
        }
        return Position.of(Hand.of(rules, deck.subList(0, size)))
                .table(rules.table(String.join("|", melds)))
                .indicator(indicator)
                .wild(wild)
                .goal(Goal.values()[random.below(2)])
                .opened(!oneIn(4))
                .keepJokers(oneIn(6))
                .build();
    }

    private List<Card> meld(Rules rules, List<Card> deck, Card first) {
        boolean run = !oneIn(3);
        List<Card> rest = new ArrayList<>(deck);
        List<Card> meld = new ArrayList<>();
        for (int i = 0, size = random.between(2, 5); i < size && !first.isJoker(); i++) {
            int cell = run
                    ? (first.rank() - 1 + i) % rules.deckRules().ranks() * 8 + first.suit()
                    : first.cell & ~7 | (first.suit() + i) % rules.deckRules().suits();
            meld.add(rules.faces.card(oneIn(jokerOdds) ? Cell.JOKER : cell));
        }
        return meld.stream().allMatch(rest::remove) ? meld : List.of();
    }

    /** A position as a user would type it. */
    static Position.Builder typed(Rules rules, String hand, String table) {
        return Position.of(rules.hand(hand)).table(rules.table(table));
    }

    static String describe(Position position) {
        Rules r = position.rules;
        return position.hand() + " on " + position.table() + " " + position.problem.options() + " wild "
                + position.problem.wilds().cell() + "/"
                + position.problem.wilds().rank() + " under "
                + List.of(
                        r.deckRules().suits(),
                        r.deckRules().ranks(),
                        r.meldRules().shortestRun(),
                        r.meldRules().smallestSet(),
                        r.meldRules().largestSet(),
                        r.tableRules().tableJokers(),
                        r.meldRules().aceHigh(),
                        r.meldRules().standIns(),
                        r.tableRules().tableUse(),
                        r.handRules().handSize(),
                        r.handRules().meldAll(),
                        r.tableRules().opening(),
                        r.tableRules().openingUsesTable(),
                        r.meldRules().pureRuns(),
                        r.meldRules().furtherRun(),
                        r.meldRules().pairs(),
                        r.penaltyRules().costs(),
                        r.penaltyRules().wildCost(),
                        r.penaltyRules().cap());
    }
}
