package dev.bestmove.contest;

import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Cell;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Move;
import dev.bestmove.match3.Swap;
import dev.bestmove.match3.Turn;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a tabla answer, by drawing the board before and after the best swap. */
final class SwapFigures {
    private static final List<String> COLOURS = List.of("white", "black", "red", "green", "blue");

    private SwapFigures() {}

    static Explanation explain(Game game) {
        Board before = game.board();
        List<Move> moves = Match3.moves(game);
        if (moves.isEmpty()) {
            return new Explanation(
                    "No swap makes a line of three, so the best score is 0.",
                    List.of(new Explanation.Section(
                            "The board", List.of(figure("As given", before, List.of())), List.of())));
        }
        Swap swap = moves.get(0).swap();
        Turn turn = game.play(swap);
        List<Explanation.Figure> figures = List.of(
                figure("Before, with the two pieces marked", before, List.of(swap.from(), swap.to())),
                figure(
                        "After, with the lines marked",
                        turn.board(),
                        turn.credits().stream()
                                .flatMap(credit -> credit.line().stream())
                                .toList()));
        List<String> notes = turn.credits().stream()
                .map(credit -> account(credit, turn.board()))
                .toList();
        return new Explanation(
                "The best score is " + turn.score() + ", of " + Words.count(moves.size(), "swap")
                        + (moves.size() == 1 ? " that scores." : " that score."),
                List.of(new Explanation.Section("Swap " + swap.from() + " with " + swap.to(), figures, notes)));
    }

    private static String account(Turn.Credit credit, Board board) {
        int h = credit.horizontal();
        int v = credit.vertical();
        String sum = h >= 3 && v >= 3
                ? "5 + (" + h + " - 3) + (" + v + " - 3) = "
                : credit.points() > 0 ? "1 + (" + Math.max(h, v) + " - 3) = " : "";
        return "The " + COLOURS.get(board.colour(credit.cell()) - 1) + " piece in " + credit.cell() + " has " + h
                + " across and " + v + " down: " + sum + Words.count(credit.points(), "point") + ".";
    }

    private static Explanation.Figure figure(String caption, Board board, List<Cell> marked) {
        return new Explanation.Figure(
                caption,
                IntStream.rangeClosed(1, board.rows())
                        .mapToObj(row -> IntStream.rangeClosed(1, board.columns())
                                .mapToObj(column -> new Cell(row, column))
                                .map(cell ->
                                        new Explanation.Tile(board.at(cell), board.colour(cell), marked.contains(cell)))
                                .toList())
                        .toList());
    }
}
