package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Inlined;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.Optional;

/** The request fields that pick a built-in bot and its goal. A skill without a bot means the bot {@code casual}. */
public record BotChoice(Optional<String> bot, Optional<Double> skill, Optional<String> goal) implements Inlined {
    /** The bot's name, as {@link Strategy#named} takes it. */
    public String name() {
        String name = bot.orElse(skill.isPresent() ? "casual" : "expert");
        if (skill.isPresent() && !isCasual(name)) {
            throw onlyCasual();
        }
        return withSkill(name, skill);
    }

    /** Whether a name is that of the bot {@code casual}, with no skill of its own. */
    public static boolean isCasual(String name) {
        return name.strip().equalsIgnoreCase("casual");
    }

    /** The error for a skill that no bot uses. */
    public static InputException onlyCasual() {
        return InputException.invalid("skill is only for the bot casual, named without a skill of its own")
                .in("skill");
    }

    /** Adds the skill to the name if the bot is {@code casual}. */
    public static String withSkill(String name, Optional<Double> skill) {
        if (skill.isEmpty() || !isCasual(name)) {
            return name;
        }
        if (!(skill.get() >= 0 && skill.get() <= 1)) {
            throw InputException.invalid("skill is " + skill.get() + "; expected a number from 0 to 1")
                    .in("skill");
        }
        return "casual:" + Words.decimal(skill.get(), 6).replaceAll("\\.?0+$", "");
    }

    /** The goal with a name, or the default goal of the rules. */
    public static Objective goal(Optional<String> name, Rules rules) {
        return name.map(word -> Decision.checkGoal(rules, Words.choose("goal", word, Objective.values())))
                .orElseGet(() -> Decision.defaultGoal(rules));
    }
}
