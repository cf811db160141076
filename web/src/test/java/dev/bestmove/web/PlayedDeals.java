package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.List;

/** Plays deals outside the browser for the tests of the Play view, and works out the replies that the page should show. */
final class PlayedDeals {
    private PlayedDeals() {}

    /** Plays a deal to its end, with a strategy in seat 0 and the {@code simple} bot in the other seats. */
    static Deal finished(Deal start, Strategy mine) {
        Strategy theirs = Strategy.named("simple", start.seed());
        Deal deal = start;
        while (!deal.isOver()) {
            deal = deal.after((deal.turn() == 0 ? mine : theirs).choose(deal.view()));
        }
        return deal;
    }

    /** The link to the first deal of a game against the {@code simple} bot, for {@link Person#open}. */
    static String link(String rules, Deal deal) {
        String actions = deal.actions().stream().map(Object::toString).collect(joining(","));
        return "play&rules=" + rules + "&bot=simple&seed=" + deal.seed() + "&actions="
                + URLEncoder.encode(actions, UTF_8);
    }

    static JsonNode lastRequest(Person me, String operation) {
        List<String> requests = me.requests(operation);
        return parsed(requests.get(requests.size() - 1));
    }

    /** Answers one of the page's requests, with no time limit. */
    static JsonNode reply(String operation, JsonNode request) {
        byte[] body =
                request.<ObjectNode>deepCopy().without("timeLimitMs").toString().getBytes(UTF_8);
        return parsed(new String(Reply.to(operation, body, Allowance.UNLIMITED).json(), UTF_8));
    }

    static JsonNode parsed(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
