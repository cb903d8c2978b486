#!lua flags=allow-oom
--#include moderation/lib/blank
for _, name in ipairs(ARGV) do blank_entry(name) end
