#!lua
-- Appends entries to tables' logs. ARGV[1] is 1 if the calling node is subscribed to its tables.
-- Each commit is: table, the id that the log must end in ('' for a new table), entry, due, a
-- checkpoint or '', effects; unless effects is '', the blob of a match's record or '' follows.
-- Each reply is 1, or a reason and a detail; a commit that is refused writes nothing to its table.
--#include play/lib/commit
--#include play/lib/log
--#include presence/lib/blocks
local own_subscriptions = tonumber(ARGV[1])

-- Every way to a seat passes through here. Returns the refusal of the first newcomer who has
-- blocked, or is blocked by, anyone who would share their table.
local function block_between(newcomers, company)
  for _, player in ipairs(newcomers) do
    local ticket = held_by(player, 'ticket')
    for _, other in ipairs(company) do
      -- The two members of a party's ticket chose each other.
      local in_party = ticket and ticket == held_by(other, 'ticket')
      if not in_party and either_blocked(player, other) then
        local own = redis.call('SISMEMBER', 'blocks:' .. player, other) == 1
        return {own and 'blocker' or 'blocked', player}
      end
    end
  end
end

local function obstacle(effects)
  local freed = freed_by(effects.given_up)
  if not freed then return {'old_table_changed', ''} end
  local seatable = {}
  for _, ticket in ipairs(effects.tickets) do
    if not check_ticket(ticket) then return {'ticket_gone', ''} end
    seatable['ticket:' .. ticket] = true
  end
  for _, player in ipairs(effects.hold) do
    local place = redis.call('GET', 'standing:' .. player)
    if place and not seatable[place] and not freed[player] then return {'busy', player, place} end
  end
  local block = block_between(effects.newcomers, effects.company)
  if block then return block end
  if effects.new_invite and redis.call('EXISTS', 'invite:' .. effects.new_invite) == 1 then
    return {'invite_taken', ''}
  end
end

local function commit(id, previous, entry, due, checkpoint, effects_json, blob)
  if head_of(id) ~= previous then return {'behind', ''} end
  local effects = effects_json ~= '' and cjson.decode(effects_json)
  if effects then
    local refusal = obstacle(effects)
    if refusal then return refusal end
    give_up(effects.given_up)
  end
  append(id, previous, entry, due, effects, blob, own_subscriptions)
  if checkpoint ~= '' and not (effects and effects.close) then keep_checkpoint(id, checkpoint) end
  return 1
end

local replies, first = {}, 2
while first <= #ARGV do
  local last = first + (ARGV[first + 5] == '' and 5 or 6)
  -- A fault at one table must not fail the others in the batch.
  local ran, reply = pcall(commit, unpack(ARGV, first, last))
  if not ran then reply = {'error', type(reply) == 'table' and reply.err or tostring(reply)} end
  table.insert(replies, reply)
  first = last + 1
end
return replies
