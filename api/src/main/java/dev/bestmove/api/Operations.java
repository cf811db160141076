package dev.bestmove.api;

import dev.bestmove.api.contest.ContestOps;
import dev.bestmove.api.match3.AttemptOps;
import dev.bestmove.api.match3.CalibrationOps;
import dev.bestmove.api.match3.CauseOps;
import dev.bestmove.api.match3.DesignOps;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.api.match3.Match3Ops;
import dev.bestmove.api.match3.TrainingOps;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.pieces.PiecesOps;
import dev.bestmove.api.rummy.DeckOps;
import dev.bestmove.api.rummy.EpisodeOps;
import dev.bestmove.api.rummy.FollowOps;
import dev.bestmove.api.rummy.GameOps;
import dev.bestmove.api.rummy.RummyOps;
import dev.bestmove.api.rummy.ScanOps;
import dev.bestmove.api.rummy.SittingOps;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The list of all operations in the protocol, with lookup by name. */
public final class Operations {
    private static final Map<String, Operation<?, ?>> BY_NAME = new LinkedHashMap<>();

    static {
        for (List<Operation<?, ?>> family : List.of(
                ContestOps.all(),
                RummyOps.all(),
                DeckOps.all(),
                GameOps.all(),
                SittingOps.all(),
                FollowOps.all(),
                ScanOps.all(),
                EpisodeOps.all(),
                Match3Ops.all(),
                LevelOps.all(),
                CauseOps.all(),
                DesignOps.all(),
                CalibrationOps.all(),
                AttemptOps.all(),
                TrainingOps.all(),
                PiecesOps.all())) {
            family.forEach(operation -> BY_NAME.put(operation.name(), operation));
        }
    }

    private Operations() {}

    /** Returns every operation, grouped by family. */
    public static List<Operation<?, ?>> all() {
        return List.copyOf(BY_NAME.values());
    }

    /**
     * Returns the operation with a name such as {@code rummy.solve}.
     *
     * @throws InputException of the kind {@code NOT_FOUND} if there is none
     */
    public static Operation<?, ?> named(String name) {
        Operation<?, ?> operation = BY_NAME.get(name);
        if (operation == null) {
            throw new InputException(InputException.Kind.NOT_FOUND, Words.unknown("op", name, BY_NAME.keySet()))
                    .in("op");
        }
        return operation;
    }
}
