// Package record does for every list of a state what would otherwise be written once for each: it
// copies them, and finds or removes the records that speak of somebody.
//
// A state is a struct whose slices are its lists of records. It may embed other states. A record
// speaks of an id if it has that id anywhere in its fields, so a reference cannot be forgotten.
package record

import (
	"iter"
	"reflect"
	"slices"
)

// Clone returns a copy of a state whose lists and maps can be changed without touching the original.
// The records themselves are shared, since none is ever changed in place.
func Clone[S any](state S) S {
	for field := range fields(reflect.ValueOf(&state).Elem()) {
		switch {
		case field.IsZero():
		case field.Kind() == reflect.Slice:
			list := reflect.MakeSlice(field.Type(), field.Len(), field.Len())
			reflect.Copy(list, field)
			field.Set(list)
		case field.Kind() == reflect.Map:
			entries := reflect.MakeMapWithSize(field.Type(), field.Len())
			for key, value := range field.Seq2() {
				entries.SetMapIndex(key, value)
			}
			field.Set(entries)
		}
	}
	return state
}

// Mentioned lists the ids that a state's records speak of, as often as they do.
func Mentioned[ID ~int, S any](state S) (ids []ID) {
	for list := range listsWith[ID](&state) {
		ids = appendIDs(ids, list)
	}
	return ids
}

// Forget removes every record that speaks of an id.
func Forget[ID ~int, S any](state *S, id ID) {
	var ids []ID
	for list := range listsWith[ID](state) {
		kept := 0
		for i := range list.Len() {
			ids = appendIDs(ids[:0], list.Index(i))
			if !slices.Contains(ids, id) {
				list.Index(kept).Set(list.Index(i))
				kept++
			}
		}
		list.SetLen(kept)
	}
}

// fields yields the fields of a state, and those of the states that it embeds.
func fields(state reflect.Value) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) {
		for _, field := range reflect.VisibleFields(state.Type()) {
			if !field.Anonymous && !yield(state.FieldByIndex(field.Index)) {
				return
			}
		}
	}
}

// listsWith yields the lists whose records have room for an ID.
func listsWith[ID ~int, S any](state *S) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) {
		for field := range fields(reflect.ValueOf(state).Elem()) {
			if field.Kind() == reflect.Slice && holds(field.Type(), reflect.TypeFor[ID]()) && !yield(field) {
				return
			}
		}
	}
}

func holds(outer, inner reflect.Type) bool {
	switch outer.Kind() {
	case reflect.Slice, reflect.Array:
		return holds(outer.Elem(), inner)
	case reflect.Struct:
		return slices.ContainsFunc(reflect.VisibleFields(outer), func(f reflect.StructField) bool { return holds(f.Type, inner) })
	default:
		return outer == inner
	}
}

// appendIDs adds the ids in a value. The zero id is nobody.
func appendIDs[ID ~int](ids []ID, value reflect.Value) []ID {
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range value.Len() {
			ids = appendIDs(ids, value.Index(i))
		}
	case reflect.Struct:
		for _, field := range value.Fields() {
			ids = appendIDs(ids, field)
		}
	default:
		if value.Type() == reflect.TypeFor[ID]() && !value.IsZero() {
			ids = append(ids, ID(value.Int()))
		}
	}
	return ids
}
