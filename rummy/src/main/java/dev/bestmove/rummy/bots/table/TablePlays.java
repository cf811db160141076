package dev.bestmove.rummy.bots.table;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.Alternatives;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the steps of a play, which a {@link Move} does not keep. */
public final class TablePlays {
    private static final int ALTERNATIVES = 5;

    private TablePlays() {}

    /**
     * The turn that makes a play, with the tiles from the rack marked. A bot's play, or one from the list of legal
     * moves, is solved again to get its steps. An arrangement that a person made may be one that the solver would never
     * choose, and then the turn has no steps. It has none either if the time runs out.
     */
    public static Turn turnOf(SeatView view, Move play, Effort effort) {
        Problem whole = view.atTable(view.hand());
        List<Group> table = PublicState.asOnTable(play.melds());
        return StopScope.run(effort, () -> solvedAgain(view, play, table))
                .flatMap(turn -> turn)
                .map(turn -> turn.within(whole))
                .orElseGet(() -> Turn.withoutSteps(whole, marked(view, table)));
    }

    private static Optional<Turn> solvedAgain(SeatView view, Move play, List<Group> table) {
        Predicate<Turn> makesTable = turn -> PublicState.asOnTable(turn.melds()).equals(table);
        return Stream.concat(Stream.of(view.hand(), view.laidBy(play)), TableFeatures.parts(view).stream())
                .map(tiles -> view.setup().solve(view.atTable(tiles)))
                .filter(makesTable)
                .findFirst()
                .or(() -> alternatives(view).stream().filter(makesTable).findFirst());
    }

    private static List<Turn> alternatives(SeatView view) {
        Problem whole = view.atTable(view.hand());
        return StopScope.solve(solver ->
                new Alternatives(new TurnFinder(solver, view.rules().deck.alphabet()), whole).best(ALTERNATIVES));
    }

    /** Marks the tiles that came from the rack. A meld that was on the table before gets no marks. */
    private static List<Group> marked(SeatView view, List<Group> table) {
        List<Group> before = new ArrayList<>(view.state().table());
        Cards toMark = Cards.in(table).minus(view.state().onTable());
        List<Group> marked = new ArrayList<>();
        for (Group meld : table) {
            boolean unchanged = before.remove(meld);
            List<PlacedCard> places = new ArrayList<>();
            for (PlacedCard place : meld.places()) {
                boolean laid = !unchanged && toMark.has(place.card());
                toMark = laid ? toMark.without(place.card()) : toMark;
                places.add(new PlacedCard(place.card(), place.as(), laid));
            }
            marked.add(new Group(meld.kind(), places));
        }
        return marked;
    }
}
