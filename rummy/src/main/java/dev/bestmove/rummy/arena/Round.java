package dev.bestmove.rummy.arena;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.bots.Player;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The games that are played on one set of cards: one game for each entrant, or fewer at the end of a run. A round is
 * played one deal at a time, so that it can be paused. Only one thread may use it at a time.
 */
final class Round {
    private final Tournament tournament;
    private final Seating seating;
    private final long number;
    private final long firstGame;
    private final List<ArenaGame> finished = new ArrayList<>();
    private @Nullable ArenaGame current;

    Round(Tournament tournament, Seating seating, long number) {
        this.tournament = tournament;
        this.seating = seating;
        this.number = number;
        firstGame = number * tournament.entrants().size();
    }

    boolean isOver() {
        return finished.size() == tournament.entrants().size() || firstGame + finished.size() == tournament.games();
    }

    /** Plays the next deal. Returns null if the run is stopped, and the round must then be given up. */
    Tournament.@Nullable Played playDeal(StopCheck stop) {
        ArenaGame game = current != null ? current : nextGame();
        current = game;
        Tournament.Played played = game.playDeal(stop);
        if (game.isOver()) {
            finished.add(game);
            close();
        }
        return played;
    }

    private ArenaGame nextGame() {
        long luck = SeededRandom.stream(~tournament.seed(), firstGame + finished.size());
        List<Integer> seated = seating.entrants(number, finished.size());
        List<Player> players = new ArrayList<>(seated.size());
        for (int seat = 0; seat < seated.size(); seat++) {
            players.add(tournament.entrants().get(seated.get(seat)).apply(SeededRandom.stream(luck, seat)));
        }
        return new ArenaGame(tournament.rules(), players, seated, SeededRandom.stream(tournament.seed(), number), luck);
    }

    /** Adds a round that is over to each entrant's tally. */
    void countIn(List<Tally> tallies) {
        for (int entrant = 0; entrant < tallies.size(); entrant++) {
            tallies.get(entrant).add(finished, entrant, firstGame);
        }
    }

    /** Dismisses the players of any game that has begun. */
    void close() {
        ArenaGame game = current;
        current = null;
        if (game != null) {
            game.dismiss();
        }
    }
}
