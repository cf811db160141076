package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A quick look at how near a hand is to a declaration. Wild cards show that: what one or two more of them would leave
 * unmelded is what the best one or two draws would.
 */
final class RoughHand {
    final Cards cards;
    /** The cards outside melds. */
    final int left;

    final int leftWithWild;
    final int leftWithTwo;
    /** How many cards it is from all pairs; many, if the rules have none. */
    final int pairsShort;
    /** For each card, the unseen cards that could share a meld with it. */
    final int links;
    /** The unseen cards that would make three in a row with no wild card. */
    final int runLinks;

    private final Setup setup;

    record Discard(int card, RoughHand kept) {}

    RoughHand(Setup setup, Cards cards, Cards unseen) {
        this.setup = setup;
        this.cards = cards;
        left = leftWith(0);
        leftWithWild = leftWith(1);
        leftWithTwo = leftWith(2);
        Cards tame = setup.tame(cards);
        int pairs = Long.bitCount(tame.twice());
        pairsShort = setup.rules.turn.has(Feature.PAIRS)
                ? setup.rules.dealt / 2 - pairs - (cards.size() - tame.size())
                : setup.rules.dealt;
        long held = tame.once();
        int sum = 0;
        for (long rest = held; rest != 0; rest &= rest - 1) {
            long card = rest & -rest;
            long near = Neighbours.alike(card) | Neighbours.away(card, 1);
            sum += unseen.countIn(near & ~held) + 4 * Neighbours.links(card, held) / 2;
        }
        links = sum;
        long next = held & held >>> 1;
        runLinks = unseen.countIn(~held & (next >>> 1 | next << 2 | (held & held >>> 2) << 1));
    }

    /** The discards that look best, and so never a wild card unless all are asked for. One card may be kept out. */
    static List<Discard> discards(Setup setup, Cards hand, Cards unseen, int kept, int count) {
        List<Discard> discards = new ArrayList<>();
        Cards tame = setup.tame(hand);
        for (int card : (count > hand.size() || tame.size() < 3 ? hand : tame).kinds()) {
            if (card != kept) {
                discards.add(new Discard(card, new RoughHand(setup, hand.without(card), unseen)));
            }
        }
        discards.sort(Comparator.comparingDouble(discard -> discard.kept.distance()));
        return discards.subList(0, Math.min(count, discards.size()));
    }

    /** The less, the nearer. */
    double distance() {
        return Math.min(left, 8) * 0.6 + leftWithWild + leftWithTwo - links * 0.03 - runLinks * 0.03;
    }

    /** How many more wild cards would meld all that the hand needs, up to three. */
    int wildsShort() {
        return leftWithWild <= 1 ? 1 : leftWithTwo <= 2 ? 2 : 3;
    }

    /** What would be left if no run were required. */
    int leftAnyhow() {
        return left(cards.cells(), setup.anyMelds);
    }

    /** Required runs are left out of account once wild cards are added, since none could make a pure one. */
    private int leftWith(int wilds) {
        int[] cells = Arrays.copyOf(cards.cells(), cards.size() + wilds);
        Arrays.fill(cells, cards.size(), cells.length, setup.wilds.cell() == Cell.NONE ? Cell.JOKER : setup.wilds.cell());
        return left(cells, wilds == 0 ? setup.wilds : setup.anyMelds);
    }

    private static int left(int[] cells, WildCards wilds) {
        Problem.Options options = new Problem.Options(Measure.CARDS, true, false, false);
        return Measure.CARDS.cardsLeft(Setup.loss(Problem.of(wilds, cells, List.of(), options, false)));
    }
}
