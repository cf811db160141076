package dev.bestmove.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.pieces.Puzzle;
import java.util.Optional;

/** A packing puzzle as JSON. {@code pieces} and {@code board} are each a string, or an array of lines. */
public record PuzzleFile(
        Optional<String> name, JsonNode pieces, JsonNode board, Optional<Boolean> flip, Optional<Boolean> turn) {
    /** The puzzle in a file, checked, as a request. */
    public static PiecesOps.Pack read(JsonNode node) {
        PuzzleFile file = Json.bind(JsonFile.withoutFormat(node, "the puzzle"), PuzzleFile.class);
        PiecesOps.Pack request = new PiecesOps.Pack(
                Json.lines("pieces", file.pieces),
                Json.lines("board", file.board),
                Optional.empty(),
                file.flip,
                file.turn,
                Optional.empty(),
                Optional.empty());
        Puzzle.of(request.pieces(), request.board());
        return request;
    }
}
