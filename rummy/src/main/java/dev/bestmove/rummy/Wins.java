package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plays that win a deal, of which some are worth more than others although none leaves a penalty. */
final class Wins {
    private Wins() {}

    /** How a play that empties the hand wins; null where that wins nothing, as in laying off or a game with no turns. */
    static Play.@Nullable Win of(Position position, List<Meld> melds, @Nullable Card discard) {
        Rules rules = position.rules;
        if (rules.knock() > 0) {
            return !position.table.isEmpty()
                    ? null
                    : position.discards && discard == null ? Play.Win.BIG_GIN : Play.Win.GIN;
        }
        boolean wild = discard != null && doubles(position, discard);
        if (melds.get(melds.size() - 1).kind() == Meld.Kind.PAIR) {
            return wild ? Play.Win.PAIRS_AND_WILD_DISCARD : Play.Win.PAIRS;
        }
        return wild
                ? Play.Win.WILD_DISCARD
                : rules.handSize() > 0 || rules.tableUse() != Rules.TableUse.NONE ? Play.Win.OUT : null;
    }

    private static boolean doubles(Position position, Card discard) {
        return position.rules.wilds() == Rules.Wilds.INDICATOR && position.isWild(discard);
    }

    /** How many times a plain win's score this is; 0 for no win. */
    static int worth(Optional<Play.Win> win) {
        return win.map(way -> switch (way) {
                    case OUT, GIN, BIG_GIN -> 1;
                    case PAIRS, WILD_DISCARD -> 2;
                    case PAIRS_AND_WILD_DISCARD -> 4;
                })
                .orElse(0);
    }

    /** The best play and, if it wins, the win that is worth the most. */
    static Play best(Position position, Scorer scorer) {
        Play play = Answer.find(position, scorer);
        if (play.win().isEmpty() || position.discards && play.discard().isEmpty()) {
            return play;
        }
        if (position.rules.pairs() && Pairing.shortfall(position) <= 0) {
            play = better(play, Answer.asPairs(position, scorer));
        }
        for (Card card : position.discards ? position.hand : List.<Card>of()) {
            if (doubles(position, card)) {
                Play other = discarding(card, position, scorer);
                return other.optimal() ? better(play, other) : unproven(better(play, other), position);
            }
        }
        return play;
    }

    private static Play better(Play play, Play other) {
        return worth(other.win()) > worth(play.win()) ? other : play;
    }

    /** The best play that throws this card away. */
    static Play discarding(Card card, Position position, Scorer scorer) {
        Play rest = best(position.without(card), scorer);
        List<Step> steps = new ArrayList<>(rest.steps());
        steps.add(StepWriter.discard(card));
        return new Play(position, rest.melds(), steps, card, rest.optimal());
    }

    static Play unproven(Play play, Position position) {
        return new Play(position, play.melds(), play.steps(), play.discard().orElse(null), false);
    }
}
