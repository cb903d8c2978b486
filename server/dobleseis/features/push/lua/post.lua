#!lua
-- ARGV, in threes: a notice, its kind, and its players' ids. Returns how many letters it made.
--#include friends/lib/contacts
--#include presence/lib/pages
--#include push/lib/subscriptions
local RECEIPT_OUTLASTS_MS = 3600000
local letters = 0

local function is_looking(player)
  return pages_of(player) > redis.call('SCARD', 'hidden:' .. player)
end

local function list_receipt(player, receipt, lasts_ms)
  local key = 'push:receipts:' .. player
  redis.call('ZREMRANGEBYSCORE', key, '-inf', whole(now_ms()))
  redis.call('ZADD', key, whole(now_ms() + lasts_ms), receipt)
  if redis.call('PTTL', key) < lasts_ms then redis.call('PEXPIRE', key, whole(lasts_ms)) end
end

local function post(player, encoded, notice, kind)
  local receipt = receipt_of(player, notice)
  -- A friend's notice is new each time. Only they can ask what became of it.
  if notice.sender then
    redis.call('DEL', receipt)
  elseif redis.call('EXISTS', 'push:devices:' .. player) == 0 or redis.call('EXISTS', receipt) == 1 then
    return
  end
  local lasts_ms = math.max(0, notice['until'] - now_ms()) + RECEIPT_OUTLASTS_MS
  redis.call('SADD', receipt, 'asked')
  redis.call('PEXPIRE', receipt, whole(lasts_ms))
  for _, named in ipairs({player, notice.sender}) do list_receipt(named, receipt, lasts_ms) end
  -- To a friend, someone who appears offline must be just like someone who is.
  if kind ~= 'daily' and is_looking(player) and not (notice.sender and appears_offline(player)) then
    return redis.call('SADD', receipt, 'page')
  end
  for device, subscription in pairs(subscriptions_of(player)) do
    if wants(subscription, kind) then
      local letter = '["' .. player .. '","' .. device .. '",' .. encoded .. ',0]'
      redis.call('SADD', receipt, letter)
      letters = letters + redis.call('ZADD', 'push:outbox', whole(now_ms()), letter)
    end
  end
end

for i = 1, #ARGV, 3 do
  local notice = cjson.decode(ARGV[i])
  for player in string.gmatch(ARGV[i + 2], '%S+') do post(player, ARGV[i], notice, ARGV[i + 1]) end
end
return letters
