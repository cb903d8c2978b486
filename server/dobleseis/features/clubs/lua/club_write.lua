#!lua
-- Replaces a club if nobody else has changed it, or deletes it if `stored` is empty.
--#include accounts/lib/people
--#include infra/journal/lib/append
local change, stored = cjson.decode(ARGV[1]), ARGV[2]
local key = 'club:' .. change.club

local present = redis.call('GET', key)
if (present and redis.sha1hex(present) or '') ~= change.digest then return 'stale' end
for _, player in ipairs(change.joining) do
  if redis.call('EXISTS', 'person:' .. player) == 0 then return 'bad_token' end
  if redis.call('SCARD', 'clubs:' .. player) >= change.most then return 'too_many_clubs' end
end

if stored == '' then redis.call('DEL', key, key .. ':tables') else redis.call('SET', key, stored) end
for _, index in ipairs(change.remove) do redis.call('SREM', index, change.club) end
for _, added in ipairs(change.add) do
  local index, player = unpack(added)
  if redis.call('EXISTS', 'person:' .. player) == 1 then
    redis.call('SADD', index, change.club)
  end
end
if change.entry then journal_append(change.entry) end
return 'ok'
