package dev.bestmove.web;

/**
 * Serves the page to the browser tests. The system property {@code bestmove.host} names the implementation to use, and
 * the default is {@link Served}.
 */
interface Host {
    static Host chosen() {
        try {
            return Class.forName(System.getProperty("bestmove.host", Served.class.getName()))
                    .asSubclass(Host.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    String address();

    /** Prepares a newly started browser for the tests. */
    default void admit(Browser browser) {}

    /** Returns whether no search is running. */
    boolean isIdle(Browser browser);

    /** Returns the message that the page shows when a request gets no reply. */
    String noReply();

    /** Serves the page and its operations over HTTP, as {@code bestmove serve} does. */
    final class Served implements Host {
        private final Server server = Server.start("127.0.0.1", 0);

        @Override
        public String address() {
            return server.address();
        }

        @Override
        public boolean isIdle(Browser browser) {
            return server.scheduler.load() == 0;
        }

        @Override
        public String noReply() {
            return "the server did not answer";
        }
    }
}
