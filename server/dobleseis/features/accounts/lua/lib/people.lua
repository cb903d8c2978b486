-- The keys are listed in accounts/storage.py.
--#include infra/lib/events
--#include infra/redis/lib/now

-- Some servers pass a large round number to a command as 1e+9, which is no integer to it.
local function whole(number) return string.format('%d', number) end

local function time_text() return whole(now_ms()) end

local function renew_guest(player, ttl)
  redis.call('ZADD', 'guests', whole(now_ms() + ttl), player)
end

-- Closes the sockets of `devices`, or with none given of every device, on every node.
local function revoke(player, reason, devices)
  redis.call('PUBLISH', 'player:' .. player,
    cjson.encode({kind = 'revoked', reason = reason, devices = devices or cjson.null}))
end

-- Each as {digest, id, since}, the oldest first. `scoped` keeps only the tokens that were made for
-- programs, or if false only the rest.
local function devices_of(player, scoped)
  local stored, devices = redis.call('HGETALL', 'devices:' .. player), {}
  for i = 1, #stored, 2 do
    local id, since, rest = string.match(stored[i + 1], '(%x+) (%d+)(.*)')
    if scoped == nil or scoped == (rest ~= '') then
      devices[#devices + 1] = {digest = stored[i], id = id, since = tonumber(since)}
    end
  end
  table.sort(devices, function(a, b) return a.since < b.since end)
  return devices
end

local function add_device(player, digest, id)
  redis.call('HSET', 'devices:' .. player, digest, id .. ' ' .. time_text())
end

local function drop_device(player, device)
  redis.call('HDEL', 'devices:' .. player, device.digest)
  revoke(player, 'signed_out', {device.id})
  emit('DeviceSignedOut', player)
end

-- `recovery` is the hash of the account's recovery code, or empty to leave it with none.
local function set_recovery(player, recovery)
  if recovery == '' then
    redis.call('HDEL', 'person:' .. player, 'recovery', 'recovery_at')
  else
    redis.call('HSET', 'person:' .. player, 'recovery', recovery, 'recovery_at', time_text())
  end
end
