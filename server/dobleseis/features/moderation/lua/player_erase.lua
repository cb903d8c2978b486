#!lua flags=allow-oom
-- Forgets a deleted player's sanctions, and the reports about them that are still in the journal.
--#include moderation/lib/blank
local player = ARGV[1]

redis.call('ZREM', 'sanctions:due', player)
for _, name in ipairs(redis.call('SMEMBERS', 'journal:of:' .. player)) do
  local key = 'journal:entry:' .. name
  if string.find(name, '^moderation:') and redis.call('HGET', key, 'kind') == 'reported' then
    local about = cjson.decode(redis.call('HGET', key, 'data')).about
    local in_person = about.club == cjson.null and about.tournament == cjson.null
    if in_person and about.player == player then blank_entry(name) end
  end
end
