package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/**
 * Replays a {@link Turn} one event at a time, as an animation would. It checks that each event is possible, and that no
 * piece goes missing.
 */
final class Animation {
    private Animation() {}

    /** Returns the board before any shuffle. */
    static SlowBoard replay(Turn turn, SlowFalls ways) {
        Board before = turn.swapped();
        for (Wave wave : turn.waves()) {
            SlowBoard stepped = struck(before, wave);
            List<String> pieces = pieces(stepped);
            wave.entered().forEach(piece -> pieces.add(piece.piece()));
            for (Wave.Step step : wave.steps()) {
                take(step, stepped, ways, wave);
                if (step.kind() == Wave.Step.Kind.EXIT) {
                    assertThat(pieces.remove("$")).isTrue();
                }
            }
            assertThat(stepped).hasToString(wave.board().toString());
            assertThat(pieces(stepped)).isEqualTo(pieces.stream().sorted().toList());
            assertThat(fallen(struck(before, wave), wave, ways))
                    .hasToString(wave.board().toString());
            before = wave.board();
        }
        SlowBoard board = new SlowBoard(before);
        turn.grown().forEach(cell -> board.put(cell, "&"));
        return board;
    }

    private static List<String> pieces(SlowBoard board) {
        return new ArrayList<>(
                board.all.stream().filter(board::piece).map(board::at).sorted().toList());
    }

    private static SlowBoard struck(Board before, Wave wave) {
        SlowBoard board = new SlowBoard(before);
        for (Wave.Placed piece : wave.vanished()) {
            assertThat(board.at(piece.cell())).isEqualTo(piece.piece());
            board.put(piece.cell(), ".");
        }
        wave.crates().forEach(board::peelCrate);
        for (Wave.Broken broken : wave.broken()) {
            SlowBlocker blocker = SlowBlocker.on(board.at(broken.cell()));
            assertThat(blocker.name()).isEqualToIgnoringCase(broken.blocker());
            board.put(broken.cell(), blocker.without(board.at(broken.cell())));
        }
        wave.created().forEach(piece -> board.put(piece.cell(), piece.piece()));
        return board;
    }

    private static void take(Wave.Step step, SlowBoard board, SlowFalls ways, Wave wave) {
        Cell from = step.from();
        Cell to = step.to();
        boolean possible = switch (step.kind()) {
            case FLY -> wave.vanished().contains(new Wave.Placed(from, "^"));
            case ENTER -> board.is(to, ".") && ways.isSpawner(to);
            case EXIT -> board.is(from, "$") && ways.isExit(from);
            case SLIDE -> to.row() == from.row() + 1 && Math.abs(to.column() - from.column()) == 1;
            case JUMP -> to.equals(ways.next(from));
            case FALL -> to.column() == from.column() && to.row() > from.row() && isClear(board, ways, from, to);
        };
        assertThat(possible).as("%s on%n%s", step, board).isTrue();
        if (step.kind() == Wave.Step.Kind.ENTER || step.kind() == Wave.Step.Kind.EXIT) {
            board.put(to, step.kind() == Wave.Step.Kind.ENTER ? step.piece() : ".");
        } else if (step.kind() != Wave.Step.Kind.FLY) {
            assertThat(board.at(from) + board.at(to)).isEqualTo(step.piece() + ".");
            board.exchange(from, to);
        }
    }

    private static boolean isClear(SlowBoard board, SlowFalls ways, Cell from, Cell to) {
        Cell next = ways.next(from);
        return from.equals(to) || (next != null && board.is(next, ".") && isClear(board, ways, next, to));
    }

    /** The short account, in which each piece goes its whole way at once. */
    private static SlowBoard fallen(SlowBoard board, Wave wave, SlowFalls ways) {
        for (Wave.Fall fall : wave.fell()) {
            leave(board, fall.to(), ways);
            assertThat(board.loose(fall.from()) && board.is(fall.to(), "."))
                    .as("%s on%n%s", fall, board)
                    .isTrue();
            board.exchange(fall.from(), fall.to());
        }
        board.all.forEach(cell -> leave(board, cell, ways));
        for (Wave.Placed piece : wave.entered()) {
            assertThat(board.at(piece.cell())).isEqualTo(".");
            board.put(piece.cell(), piece.piece());
        }
        return board;
    }

    private static void leave(SlowBoard board, Cell cell, SlowFalls ways) {
        if (board.is(cell, "$") && ways.isExit(cell)) {
            board.put(cell, ".");
        }
    }
}
