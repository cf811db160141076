package dev.bestmove.rummy.bots.table;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.bots.model.Luck;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.steps.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * The bot {@code casual} in Rummikub. A person's main weakness in this game is overlooking a way to rearrange the
 * table, so this bot notices only some of the melds in each turn.
 */
final class TableCasual {
    /** The share of the table's melds that a player with no skill still notices. */
    private static final double LEAST_NOTICED = 0.1;

    private TableCasual() {}

    /**
     * With a probability of {@code skill}, it follows the expert if the expert holds tiles back. In every other turn,
     * it lays as many tiles as it can with the melds that it notices.
     */
    static Move choose(Stakes stakes, double skill, SeededRandom random) {
        SeatView view = stakes.view;
        List<Group> noticed = new ArrayList<>();
        List<Group> overlooked = new ArrayList<>();
        for (Group meld : view.state().table()) {
            (Luck.happens(LEAST_NOTICED + (1 - LEAST_NOTICED) * skill * skill, random) || skill == 1
                            ? noticed
                            : overlooked)
                    .add(meld);
        }
        if (Luck.happens(skill, random)) {
            Move expert = TableExpert.choose(stakes);
            if (overlooked.isEmpty() || expert.kind() != Kind.PLAY) {
                return expert;
            }
        }
        Setup setup = view.setup();
        Turn turn = setup.solve(
                setup.problem(view.hand(), noticed, Measure.CARDS, view.state().hasOpened(view.seat())));
        return TableBaselineBots.laying(view, Cards.of(turn.played()));
    }
}
