#!lua flags=allow-oom
--#include accounts/lib/withhold
withhold(ARGV[1], ARGV[2])
