package matching

import "container/heap"

// An alarm is a time at which a vertex may have a tight edge, or the toll of an
// inner blossom may reach zero. Alarms are never cancelled: looking again when
// one rings is cheaper than tracking everything that could make it void.
type alarm struct {
	at  Cost
	who *blossom
}

// alarms is a heap, soonest first.
type alarms []alarm

func (a alarms) Len() int           { return len(a) }
func (a alarms) Less(i, j int) bool { return a[i].at.Less(a[j].at) }
func (a alarms) Swap(i, j int)      { a[i], a[j] = a[j], a[i] }

// Push and Pop move no values, which would each be boxed: set appends its alarm
// itself, and take reads the first before it goes.
func (a *alarms) Push(any) {}
func (a *alarms) Pop() any { *a = (*a)[:len(*a)-1]; return nil }

func (a *alarms) set(at Cost, who *blossom) {
	*a = append(*a, alarm{at, who})
	heap.Push(a, nil)
}

func (a *alarms) take() *blossom {
	who := (*a)[0].who
	heap.Pop(a)
	return who
}

// wake sees to it that b is looked at no later than the given time.
func (m *matcher) wake(b *blossom, at Cost) {
	if !m.now.Less(b.alarm) || at.Less(b.alarm) {
		b.alarm = at
		m.alarms.set(at, b)
	}
}

// advance runs the clock to the next alarms. Without any, prices could rise for
// ever, which proves that there is no perfect matching.
func (m *matcher) advance() bool {
	if len(m.alarms) == 0 {
		return false
	}
	m.now = m.alarms[0].at
	for len(m.alarms) > 0 && m.alarms[0].at == m.now {
		switch b := m.alarms.take(); {
		case b.size == 1:
			m.enqueue(b.base)
		case b.label == inner && b.toll == m.now:
			m.open(b)
		case b.label == inner:
			m.wake(b, b.toll)
		}
	}
	return true
}

func (m *matcher) enqueue(v int) {
	if !m.vertices[v].queued {
		m.vertices[v].queued = true
		m.queue = append(m.queue, v)
	}
}

func (m *matcher) dequeue() int {
	v := m.queue[0]
	m.queue = m.queue[1:]
	m.vertices[v].queued = false
	return v
}

// relabel changes the rate of an outermost blossom's toll and of its members'
// prices, and leaves their present values as they are.
func (m *matcher) relabel(b *blossom, l label) {
	m.retoll(b, l)
	if l == inner && b.size > 1 {
		m.wake(b, b.toll) // toll - now is zero then
	}
	was := m.vertices[b.first].label
	if was == l {
		return
	}
	shift := m.now.times(int64(was - l))
	for v := range m.members(b) {
		m.vertices[v].price = m.vertices[v].price.Add(shift)
		m.vertices[v].label = l
		if l != inner {
			m.enqueue(v)
		}
	}
}

// retoll changes the rate of the toll alone.
func (m *matcher) retoll(b *blossom, l label) {
	b.toll = b.toll.Add(m.now.times(int64(b.label - l)))
	b.label = l
}
