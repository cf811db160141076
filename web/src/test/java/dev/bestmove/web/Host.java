package dev.bestmove.web;

/** Where the page comes from. The property {@code bestmove.host} names a class for it, other than {@link Served}. */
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

    /** Whatever a new browser must do before its tests. */
    default void admit(Browser browser) {}

    /** Whether no search is running. */
    boolean isIdle(Browser browser);

    /** What the page says when no reply comes. */
    String noReply();

    /** As under {@code bestmove serve}. */
    final class Served implements Host {
        private final Server server = Server.start("127.0.0.1", 0);

        @Override
        public String address() {
            return server.address();
        }

        @Override
        public boolean isIdle(Browser browser) {
            return server.lanes.load() == 0;
        }

        @Override
        public String noReply() {
            return "the server did not answer";
        }
    }
}
