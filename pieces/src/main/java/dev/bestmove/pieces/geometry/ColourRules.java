package dev.bestmove.pieces.geometry;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The colours of a board's cells, which limit where coloured pieces may lie. A cell without a colour, whether of a
 * piece or of the board, goes with every colour.
 *
 * @param board the colour of each {@link Point} that has one
 * @param allowed the pairs of a piece's colour and a colour of the board that it may lie on
 */
public record ColourRules(Map<Long, String> board, Set<List<String>> allowed) {
    /** Returns the colour of a cell of the board, or "" if it has none. */
    public String at(long point) {
        return board.getOrDefault(point, "");
    }

    /** Returns whether a piece may lie in a pose, with the first cell of the pose on a point. */
    boolean allow(Pose pose, long first) {
        for (int i = 0; i < pose.colours.size(); i++) {
            String own = pose.colours.get(i);
            String under = at(first + pose.shape.point(i) - pose.shape.point(0));
            if (!own.isEmpty() && !under.isEmpty() && !allowed.contains(List.of(own, under))) {
                return false;
            }
        }
        return true;
    }
}
