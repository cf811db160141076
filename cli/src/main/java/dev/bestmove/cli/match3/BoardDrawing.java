package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.AttemptOps;
import dev.bestmove.api.match3.Match3Ops;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints match-3 boards, moves and waves as text. */
record BoardDrawing(Console console) {
    private static int colour(String cell) {
        char symbol = cell.charAt(0);
        return Character.isDigit(symbol)
                ? symbol - '0'
                : !Character.isLetter(symbol)
                        ? 0
                        : "WKRGBOPC".indexOf(symbol) >= 0 ? 1 + "WKRGBOPC".indexOf(symbol) : 1 + symbol % 9;
    }

    /** Prints a board with no row or column numbers, so that the output can be read back as a board. */
    void bare(String board) {
        board.lines()
                .forEach(row -> console.print(Arrays.stream(row.split(" "))
                        .map(cell -> console.style.colour(colour(cell), cell))
                        .collect(Collectors.joining(" "))));
    }

    private void board(String board, Collection<List<Integer>> marked) {
        List<List<String>> rows =
                board.lines().map(row -> List.of(row.split(" "))).toList();
        int columns = rows.get(0).size();
        int width = Math.max(
                columns > 9 ? 2 : 1,
                rows.stream()
                        .flatMap(List::stream)
                        .mapToInt(String::length)
                        .max()
                        .orElse(1));
        console.print(IntStream.rangeClosed(1, columns)
                .mapToObj(column -> console.style.tile("" + column, width, 0, false))
                .collect(Collectors.joining("", "    ", ""))
                .stripTrailing());
        for (int row = 1; row <= rows.size(); row++) {
            StringBuilder line = new StringBuilder(Words.padding("" + row, 2) + row + " |");
            for (int column = 1; column <= columns; column++) {
                String cell = rows.get(row - 1).get(column - 1);
                line.append(console.style.tile(cell, width, colour(cell), marked.contains(List.of(row, column))));
            }
            console.print(line.toString().stripTrailing());
        }
    }

    private static String cell(List<Integer> cell) {
        return cell.get(0) + "," + cell.get(1);
    }

    private void list(String board, List<Match3Ops.Scored> moves) {
        board(
                board,
                moves.isEmpty()
                        ? List.of()
                        : List.of(moves.get(0).from(), moves.get(0).to()));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("", "from", "to", "score", "")));
        moves.forEach(move -> rows.add(
                List.of(rows.size() + ".", cell(move.from()), cell(move.to()), "" + move.score(), cutOff(move))));
        console.print("\n" + (moves.isEmpty() ? "There is no legal move." : TextStyle.table(rows)));
    }

    void moves(Match3Ops.MoveList reply) {
        if (reply.moves().isEmpty() || reply.moves().get(0).sure().isEmpty()) {
            list(reply.board(), reply.moves());
        } else {
            byChance(reply);
        }
        reply.note().ifPresent(console::print);
    }

    /**
     * Prints the moves of a game with refill. The score for one refill says little about a move, so the moves are
     * ranked by their means or, if there are no means, by their sure points.
     */
    private void byChance(Match3Ops.MoveList reply) {
        List<Match3Ops.Scored> moves = reply.moves().stream()
                .sorted(Comparator.<Match3Ops.Scored>comparingDouble(
                                move -> -move.mean().orElse(0.0))
                        .thenComparingInt(move -> -move.sure().orElse(0))
                        .thenComparingInt(
                                move -> move.from().get(0) * 1000 + move.from().get(1))
                        .thenComparingInt(move -> move.to().get(0)))
                .toList();
        board(reply.board(), List.of(moves.get(0).from(), moves.get(0).to()));
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("", "from", "to", "mean", "error", "sure", "score", "")));
        moves.forEach(move -> rows.add(List.of(
                rows.size() + ".",
                cell(move.from()),
                cell(move.to()),
                move.mean().map(TextStyle::decimal).orElse("-"),
                move.error().map(TextStyle::decimal).orElse("-"),
                "" + move.sure().orElse(0),
                "" + move.score(),
                cutOff(move))));
        console.print("\n" + TextStyle.table(rows) + "\n"
                + reply.samples()
                        .map(n -> "Ranked by the mean, an estimate from " + Words.count(n, "sampled refill") + ".")
                        .orElse("Ranked by the sure points.")
                + " Sure points come with any refill; the score is for this seed's.");
    }

    private static String cutOff(Match3Ops.Scored move) {
        return move.cutOff().isPresent() ? "cut off" : "";
    }

    void plan(Match3Ops.Planned plan) {
        if (plan.ranking().isEmpty()) {
            list(plan.board(), plan.moves());
            console.print("Total " + plan.score()
                    + (plan.optimal() ? "; no sequence scores more." : "; not proven to be the best."));
            plan.note().ifPresent(console::print);
            return;
        }
        board(
                plan.board(),
                List.of(plan.moves().get(0).from(), plan.moves().get(0).to()));
        List<List<String>> rows = new ArrayList<>(List.of(List.of("", "from", "to", "mean", "error")));
        plan.ranking()
                .forEach(move -> rows.add(List.of(
                        rows.size() + ".",
                        cell(move.from()),
                        cell(move.to()),
                        TextStyle.decimal(move.mean()),
                        TextStyle.decimal(move.error()))));
        console.print("\n" + TextStyle.table(rows) + "\nThese are estimates from "
                + Words.count(plan.ranking().get(0).samples(), "sampled refill") + " each, not a proof.");
        plan.note().ifPresent(console::print);
    }

    private void waves(String swapped, List<Match3Ops.Round> waves) {
        String before = swapped;
        for (int i = 0; i < waves.size(); i++) {
            Match3Ops.Round wave = waves.get(i);
            console.print(console.style.bold("Wave " + (i + 1) + ": " + Words.count(wave.score(), "piece")
                            + (wave.score() == 1 ? " vanishes" : " vanish"))
                    + joined(wave.created(), made -> ", leaving " + made.piece() + " at " + cell(made.cell()))
                    + joined(
                            wave.broken(),
                            broken -> "; the " + broken.blocker() + " at " + cell(broken.cell()) + " breaks")
                    + joined(wave.steps(), step -> switch (step.kind()) {
                        case "fly" -> "; the flyer at " + cell(step.from()) + " hits " + cell(step.to());
                        case "exit" -> "; an item leaves at " + cell(step.to());
                        default -> "";
                    }));
            board(before, wave.vanished().stream().map(Match3Ops.PieceAt::cell).collect(Collectors.toSet()));
            console.print("");
            before = wave.board();
        }
    }

    private static <T> String joined(List<T> items, Function<T, String> words) {
        return items.stream().map(words).collect(Collectors.joining());
    }

    private void score(long score, List<List<Integer>> grown, boolean shuffled) {
        console.print(console.style.bold("Score " + score)
                + joined(grown, cell -> "; moss grew at " + cell(cell))
                + (shuffled ? "; no move was left, so the board was shuffled" : ""));
    }

    void standing(AttemptOps.Standing game) {
        waves(game.swapped().orElse(""), game.waves().orElse(List.of()));
        score(game.score(), game.grown().orElse(List.of()), game.shuffled().orElse(false));
        board(game.board(), List.of());
        if (game.jelly().chars().anyMatch(Character::isDigit)) {
            console.print("\nJelly");
            board(game.jelly(), List.of());
        }
        console.print(joined(
                game.goals(),
                goal -> "\n" + goal.goal() + ": "
                        + (goal.left() == 0 ? "done" : Words.number(goal.left()) + " to go")));
        String moves = Words.count(game.movesLeft(), "move");
        if (game.won()) {
            console.print(console.style.bold("Won, with "
                    + (game.stars() > 0 ? Words.count(game.stars(), "star") + " and " : "") + moves + " to spare."));
        } else if (game.over()) {
            console.print(console.style.bold(
                    game.movesLeft() == 0 ? "Lost: the moves have run out." : "Lost: no move can be made."));
        } else {
            console.print(console.style.bold(moves + " left.") + " Legal swaps:"
                    + joined(game.moves(), swap -> " " + cell(swap.from()) + "-" + cell(swap.to())));
        }
        game.note().ifPresent(console::print);
    }

    void played(Match3Ops.Played turn) {
        waves(turn.swapped(), turn.waves());
        score(turn.score(), turn.grown(), turn.shuffled());
        board(
                turn.board(),
                turn.credits().stream()
                        .flatMap(credit -> credit.line().stream())
                        .toList());
        turn.credits()
                .forEach(credit -> console.print(
                        "The piece at " + cell(credit.cell()) + " has " + credit.horizontal() + " across and "
                                + credit.vertical() + " down: " + Words.count(credit.points(), "point") + "."));
    }
}
