#!lua flags=allow-oom
--#include push/lib/subscriptions
unsubscribe(unpack(ARGV))
