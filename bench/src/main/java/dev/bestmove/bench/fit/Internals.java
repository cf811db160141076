package dev.bestmove.bench.fit;

import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.referee.DealRules;

/** Reaches the referee's internal rules by reflection. The trainer needs them, and the library does not export them. */
public final class Internals {
    private Internals() {}

    public static DealRules dealRules(Rules rules) {
        try {
            java.lang.reflect.Method method = Rules.class.getDeclaredMethod("dealRules");
            method.setAccessible(true);
            return (DealRules) method.invoke(rules);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
