package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Plays Okey once the stock is empty. The next player can then end the deal with a pass, so a better hand is worth
 * nothing unless it wins at once, and all that matters about a discard is whether that player can use it.
 */
public final class EmptyStock {
    /** A rough chance that a player who can meld the last discard also wins with it. */
    private static final double WIN_CHANCE = 0.25;

    private EmptyStock() {}

    public static boolean applies(Sight sight) {
        return sight.board().stock() == 0 && sight.rules().paysFlat();
    }

    /** Takes the discard if that wins, and otherwise passes. */
    static Move takeOrPass(Sight sight) {
        Cards hand = sight.hand().with(sight.board().pile().top());
        return Setup.loss(DeclareYardsticks.discarding(sight.setup(), hand, Measure.POINTS)) == 0
                ? Move.TAKE
                : Move.PASS;
    }

    /** The expert's opinions, best first. They take the place of the network's, which is not trained on these turns. */
    static List<Expert.Opinion> opinions(Sight sight) {
        Setup setup = sight.setup();
        Stakes stakes = new Stakes(setup, sight.seat());
        List<Expert.Opinion> opinions = new ArrayList<>();
        if (sight.board().isLastOffer()) {
            if (takeOrPass(sight).kind() == Move.Kind.TAKE) {
                opinions.add(new Expert.Opinion(Move.TAKE, stakes.worth(1)));
            }
            opinions.add(new Expert.Opinion(Move.PASS, stakes.worth(0)));
            return opinions;
        }
        Move win = Legality.bestDeclaration(sight);
        if (win != null) {
            opinions.add(new Expert.Opinion(win, stakes.worth(1)));
        }
        Tells next = new Tells(sight, sight.unseen(), sight.board().next(sight.seat()));
        for (int tile : sight.hand().kinds()) {
            double risk = setup.wilds.isWild(tile) ? 1 : WIN_CHANCE * next.wants(HandBits.of(setup.wilds.face(tile)));
            opinions.add(new Expert.Opinion(Move.discard(tile), stakes.worth(0) * (1 - risk)));
        }
        opinions.sort(Comparator.comparingDouble(opinion -> -opinion.worth()));
        return opinions;
    }
}
