package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The strongest bot. In gin, Okey and Indian rummy a {@link Fitted} network judges each move; in Rummikub it follows
 * {@link TableExpert}. Under rules that no network was trained for, it plays as {@code patient}.
 */
public final class Expert {
    private Expert() {}

    /** A move and what it seems to be worth, on the scale of the {@link Stakes}. */
    record Opinion(Move move, double worth) {}

    static Move choose(Sight sight, Dice dice) {
        if (sight.rules().style == DealRules.Style.TABLE) {
            return TableExpert.choose(sight);
        }
        Fitted game = Fitted.of(sight.rules());
        return game == null
                ? Bot.PATIENT.choose(sight, dice)
                : opinions(game, sight, false).get(0).move;
    }

    /** The expert's own choice first. A move may come more than once, and then its first opinion counts. */
    static List<Opinion> opinions(Fitted game, Sight sight, boolean all) {
        if (EmptyStock.applies(sight)) {
            return EmptyStock.opinions(sight);
        }
        List<Prospect> prospects = game.prospects(sight, all);
        double[] worths = game.network().worths(prospects, new Stakes(sight.setup(), sight.seat()));
        int best = best(prospects, worths);
        List<Opinion> opinions = new ArrayList<>();
        if (!prospects.get(best).wins() && Legality.allows(sight.board(), Move.DROP)) {
            Opinion drop =
                    new Opinion(Move.DROP, -sight.rules().dropCost(sight.board().hasBegun(sight.seat())));
            opinions.add(drop);
        }
        Opinion own = new Opinion(prospects.get(best).move(), worths[best]);
        opinions.add(opinions.isEmpty() || opinions.get(0).worth <= own.worth ? 0 : 1, own);
        if (all) {
            IntStream.range(0, worths.length)
                    .mapToObj(i -> new Opinion(prospects.get(i).move(), Math.min(worths[i], own.worth)))
                    .sorted(Comparator.comparingDouble(opinion -> -opinion.worth))
                    .forEach(opinions::add);
        }
        return opinions;
    }

    /** The first prospect that wins outright, or else the one worth most. */
    public static int best(List<Prospect> prospects, double[] worths) {
        int best = 0;
        for (int i = 0; i < worths.length; i++) {
            if (prospects.get(i).wins()) {
                return i;
            }
            best = worths[i] > worths[best] ? i : best;
        }
        return best;
    }
}
