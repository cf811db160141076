package dev.bestmove.web;

import static dev.bestmove.web.GoodRequests.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.Operations;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Sends seeded requests to the WebAssembly engines in Chromium and WebKit, and compares each reply with the JVM's. To
 * try other or more requests, set {@code -Dbestmove.seed} and {@code -Dbestmove.rounds}.
 */
@Tag("browser")
class SameRepliesIT {
    private static final long SEED = Long.getLong("bestmove.seed", 1);
    private static final int ROUNDS = Integer.getInteger("bestmove.rounds", 15);
    private static final int AT_ONCE = 250;
    /** A random request is left out if the JVM takes longer than this, because it may be too large to finish. */
    private static final Duration PATIENCE = Duration.ofMillis(100);

    /**
     * The script that answers requests in the browser. They are sent in Base64, because the driver alters some
     * characters.
     */
    private static final String ASK = """
            const [requests] = arguments;
            const { reply } = await import(new URL("engine/reply.js", document.scripts[0].src));
            const replies = [];
            for (const request of requests) {
              const body = new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.fromBase64(request));
              replies.push(await reply(body.startsWith('{"op":"rummy.scan"') ? "rummy.scan" : "", body, new AbortController().signal));
            }
            return replies;
            """;

    @RegisterExtension
    final Visits visits = new Visits();

    private record Case(String request, JsonNode reply) {
        static Optional<Case> of(String request, Deadline deadline) throws IOException {
            Reply reply = Reply.to("", request.getBytes(UTF_8), Allowance.local(Effort.FULL.until(deadline)));
            return deadline.passed() ? Optional.empty() : Optional.of(new Case(request, JSON.readTree(reply.json())));
        }

        String op() throws IOException {
            return reply.path("error").isObject()
                    ? ""
                    : JSON.readTree(request).get("op").asText();
        }
    }

    private static List<Case> cases(int rounds) throws IOException {
        List<Case> cases = new ArrayList<>();
        RequestMutator slips = new RequestMutator(new Random(SEED));
        for (ObjectNode good : GoodRequests.of(SEED, rounds)) {
            Case.of(good.toString(), Deadline.NONE).ifPresent(cases::add);
            Case.of(slips.in(good), Deadline.after(PATIENCE)).ifPresent(cases::add);
        }
        // A slip in a picture's bytes is left out, because the browser's decoder is not the JDK's.
        for (ObjectNode scan : GoodRequests.scans()) {
            Case.of(scan.toString(), Deadline.NONE).ifPresent(cases::add);
        }
        OddRequests odd = new OddRequests(new Random(SEED));
        for (int round = 0; round < 4 * rounds; round++) {
            for (ObjectNode request : odd.next()) {
                Case.of(request.toString(), Deadline.after(PATIENCE)).ifPresent(cases::add);
            }
        }
        return cases;
    }

    @Test
    void everyOperationRepliesAsOnTheJvm() throws IOException {
        List<Case> cases = cases(ROUNDS);
        List<String> answered = new ArrayList<>();
        for (Case each : cases) {
            answered.add(each.op());
        }
        assertThat(answered)
                .containsAll(Operations.all().stream().map(Operation::name).toList());
        assertThat(answered.stream().filter(String::isEmpty).count()).isBetween(500L, cases.size() - 1500L);
        assertThat(cases).anyMatch(each -> each.reply.path("tilings").isBigInteger());

        Browser browser = visits.chromium();
        // Three parts leave the games uneven, whatever this machine has.
        browser.tell("Emulation.setHardwareConcurrencyOverride", Map.of("hardwareConcurrency", 3));
        repliesAsOnTheJvm(visits.by(Person.Way.MOUSE), cases);
    }

    /** The module is the same in every browser, so a smaller sample is enough to test another WebAssembly engine. */
    @Test
    void aSampleRepliesAsOnTheJvmInWebKit() throws IOException {
        repliesAsOnTheJvm(visits.inWebKit(Person.Way.MOUSE), cases(Math.max(1, ROUNDS / 10)));
    }

    private static void repliesAsOnTheJvm(Person me, List<Case> cases) throws IOException {
        me.open("contest");
        List<String> differences = new ArrayList<>();
        for (int from = 0; from < cases.size(); from += AT_ONCE) {
            differences.addAll(differences(me.browser, cases.subList(from, Math.min(cases.size(), from + AT_ONCE))));
        }
        System.out.println(cases.size() + " requests were compared");
        assertThat(differences).isEmpty();
    }

    private static List<String> differences(Browser browser, List<Case> cases) throws IOException {
        List<String> encoded = cases.stream()
                .map(each -> Base64.getEncoder().encodeToString(each.request.getBytes(UTF_8)))
                .toList();
        List<String> replies = browser.value("(async () => {" + ASK + "})()", encoded);
        List<String> differences = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            if (!each.reply.equals(SameRepliesIT::compare, JSON.readTree(replies.get(i)))) {
                differences.add("\n" + each.request + "\n  JVM:     " + each.reply + "\n  browser: " + replies.get(i));
            }
        }
        return differences;
    }

    /** Compares two JSON values, and treats 1.0 and 1 as equal, because a browser writes both as 1. */
    private static int compare(JsonNode jvm, JsonNode browser) {
        boolean same =
                jvm.isDouble() ? browser.isNumber() && jvm.asDouble() == browser.asDouble() : jvm.equals(browser);
        return same ? 0 : 1;
    }
}
