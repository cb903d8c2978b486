#!lua
-- Replaces a tournament if its stamp is still the one that was read ('' for one that is not here).
-- ARGV: the Saving of storage.py as JSON, the state, its summary, and a journal entry or ''.
-- Returns 1, or 0 if another node changed it first, or those of its new players who are deleted.
--#include infra/journal/lib/append
local saving = cjson.decode(ARGV[1])
local id, key = saving.id, 'tournament:' .. saving.id
if (redis.call('HGET', key, 'stamp') or '') ~= saving.previous then return 0 end

local deleted = {}
for _, player in ipairs(saving.joined) do
  if redis.call('EXISTS', 'person:' .. player) == 0 then table.insert(deleted, player) end
end
if #deleted > 0 then return deleted end

redis.call('HSET', key, 'stamp', saving.stamp, 'state', ARGV[2], 'summary', ARGV[3])
redis.call('ZADD', 'tournaments:due', saving.due, id)
for _, player in ipairs(saving.joined) do redis.call('SADD', 'tournaments:of:' .. player, id) end
for _, player in ipairs(saving.gone) do redis.call('SREM', 'tournaments:of:' .. player, id) end
if saving.club ~= '' then redis.call('SADD', 'tournaments:club:' .. saving.club, id) end
if saving.listed_at > 0 then
  redis.call('ZADD', 'tournaments:listed', saving.listed_at, id)
else
  redis.call('ZREM', 'tournaments:listed', id)
end
if ARGV[4] ~= '' then journal_append(cjson.decode(ARGV[4]), '') end
redis.call('PUBLISH', key, saving.news)
return 1
