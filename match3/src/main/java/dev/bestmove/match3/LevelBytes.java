package dev.bestmove.match3;

import dev.bestmove.match3.engine.Mechanics;
import dev.bestmove.match3.engine.Objective;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The binary form of a level inside a saved game. Reading uses {@link Level.Builder}, so a stored level passes the same
 * checks as a new one.
 */
final class LevelBytes {
    private LevelBytes() {}

    static byte[] of(Level level) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(level, new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(Level level, DataOutputStream out) throws IOException {
        Level.Settings settings = level.settings;
        out.writeUTF(level.board());
        out.writeUTF(settings.jelly().isBlank() ? "" : level.blank().board().jellyDrawing());
        Mechanics rules = settings.rules().mechanics;
        for (boolean on : List.of(
                rules.refill(),
                rules.specials(),
                rules.shuffle(),
                rules.spawners(),
                rules.diagonal(),
                rules.squares())) {
            out.writeBoolean(on);
        }
        out.writeShort(settings.moves());
        writeNumbers(settings.weights(), out);
        writeNumbers(settings.stars(), out);
        for (var cells : List.of(settings.spawners(), settings.exits())) {
            out.writeBoolean(cells.isPresent());
            writeCells(cells.orElse(List.of()).stream().distinct().toList(), out);
        }
        writeCells(
                settings.portals().stream()
                        .flatMap(portal -> Stream.of(portal.from(), portal.to()))
                        .toList(),
                out);
        out.writeInt(settings.goals().size());
        for (Goal goal : settings.goals()) {
            out.writeUTF(goal.objective.kind().name());
            out.writeByte(goal.objective.which());
            out.writeInt(goal.objective.amount());
        }
    }

    /**
     * Reads a level. Damaged bytes cause an {@link IOException}, an {@link IllegalArgumentException}, or one of the
     * builder's errors.
     */
    static Level read(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        Level.Builder level = Level.builder(in.readUTF())
                .jelly(in.readUTF())
                .rules(Rules.builder()
                        .refill(in.readBoolean())
                        .specials(in.readBoolean())
                        .shuffle(in.readBoolean())
                        .spawners(in.readBoolean())
                        .diagonalFalls(in.readBoolean())
                        .squares(in.readBoolean())
                        .build())
                .moves(in.readShort())
                .weights(readNumbers(in));
        List<Integer> stars = readNumbers(in);
        if (stars.size() == 3) {
            level.stars(stars.get(0), stars.get(1), stars.get(2));
        }
        boolean spawners = in.readBoolean();
        List<Cell> cells = readCells(in);
        if (spawners) {
            level.spawners(cells);
        }
        boolean exits = in.readBoolean();
        cells = readCells(in);
        if (exits) {
            level.exits(cells);
        }
        cells = readCells(in);
        for (int i = 0; i + 1 < cells.size(); i += 2) {
            level.portal(cells.get(i), cells.get(i + 1));
        }
        for (int n = in.readInt(); n > 0; n--) {
            level.goal(Goal.of(Objective.Kind.valueOf(in.readUTF()), in.readByte(), in.readInt()));
        }
        return level.build();
    }

    private static void writeNumbers(List<Integer> numbers, DataOutputStream out) throws IOException {
        out.writeByte(numbers.size());
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    private static List<Integer> readNumbers(DataInputStream in) throws IOException {
        List<Integer> numbers = new ArrayList<>();
        for (int n = in.readByte(); n > 0; n--) {
            numbers.add(in.readInt());
        }
        return numbers;
    }

    private static void writeCells(List<Cell> cells, DataOutputStream out) throws IOException {
        out.writeShort(cells.size());
        for (Cell cell : cells) {
            out.writeByte(cell.row());
            out.writeByte(cell.column());
        }
    }

    private static List<Cell> readCells(DataInputStream in) throws IOException {
        List<Cell> cells = new ArrayList<>();
        for (int n = in.readShort(); n > 0; n--) {
            cells.add(new Cell(in.readByte(), in.readByte()));
        }
        return cells;
    }
}
