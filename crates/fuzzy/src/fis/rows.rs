//! Rules as rows: one term of each variable at most, joined by one operator.

use folkplay_text::quote;

use crate::error::{Error, Result, bail};
use crate::limits::RULES;
use crate::operator::Operator::{self, *};
use crate::rule::{Clause, Condition, Rule};
use crate::system::{Defuzzifier, System};

/// Replaces each rule that is not a row by rows that give the same values.
pub fn adapt(system: &mut System, notes: &mut Vec<String>) -> Result<()> {
    let mut rows = Vec::new();
    for rule in system.rules.iter() {
        if rounding_could_decide(rule, system) {
            bail!("rule {}: moving its NOT inwards would break ties between maxima", rule.label);
        }
        let conditions = match as_row(&rule.condition) {
            Some(condition) => vec![condition],
            None => expand(rule, system, RULES.saturating_sub(rows.len()))
                .map_err(|error| Error::new(format!("rule {}: {error}", rule.label)))?,
        };
        let start = rows.len() + 1;
        for conclusions in one_for_each_output(&rule.conclusions) {
            for condition in conditions.iter().cloned() {
                let (label, conclusions) = (rule.label.clone(), conclusions.clone());
                rows.push(Rule { label, condition, conclusions, ..*rule });
                if rows.len() > RULES {
                    bail!("the rules in {RULES} rows or fewer");
                }
            }
        }
        if rows.len() > start {
            notes.push(format!("Rule {} takes rows {start} to {}.", rule.label, rows.len()));
        }
    }
    system.rules = rows.into();
    Ok(())
}

/// De Morgan's laws are exact in floating point only for min and max with no inner NOT. Elsewhere
/// they can change the last bit, which can break a tie under any defuzzifier but the centroid.
fn rounding_could_decide(rule: &Rule, system: &System) -> bool {
    let mut is_exact = true;
    rule.condition.walk(&mut |part| {
        if let Condition::Not(inner) = part {
            inner.walk(&mut |it| {
                is_exact &= matches!(
                    it,
                    Condition::Join(Min | Max, _) | Condition::Is(Clause { negated: false, .. })
                );
            });
        }
    });
    let has_ties = |it: &Clause| system.methods[it.variable].defuzzifier != Defuzzifier::Centroid;
    !is_exact && rule.conclusions.iter().any(has_ties)
}

/// The condition as one row, if it fits in one.
pub fn as_row(condition: &Condition) -> Option<Condition> {
    let flat = flatten(condition, false)?;
    let Condition::Join(_, parts) = &flat else { return Some(flat) };
    let clause = |part: &Condition| if let Condition::Is(it) = part { Some(*it) } else { None };
    let clauses = parts.iter().map(clause).collect::<Option<Vec<_>>>()?;
    repeated_variable(&clauses).is_none().then_some(flat)
}

/// Moves each NOT in to the clauses, and removes the brackets that change nothing.
fn flatten(condition: &Condition, negated: bool) -> Option<Condition> {
    match condition {
        Condition::Is(_) if negated => Some(condition.clone().negate()),
        Condition::Is(_) => Some(condition.clone()),
        Condition::Not(inner) => flatten(inner, !negated),
        // Of the paired operators, only these are not each other's De Morgan duals.
        Condition::Join(HamacherProduct | EinsteinSum | EinsteinProduct | HamacherSum, _)
            if negated =>
        {
            None
        }
        Condition::Join(operator, parts) => {
            let operator = if negated { operator.paired() } else { *operator };
            let mut flat = Vec::new();
            for part in parts {
                match flatten(part, negated)? {
                    Condition::Join(inner, parts) if inner == operator => flat.extend(parts),
                    other => flat.push(other),
                }
            }
            Some(Condition::join(operator, flat))
        }
    }
}

/// Every AND distributes over max, so under max aggregation each alternative can be its own row.
fn expand(rule: &Rule, system: &System, room: usize) -> Result<Vec<Condition>> {
    let flat = flatten(&rule.condition, false);
    let operators = flat.iter().flat_map(Condition::operators);
    let (ands, ors): (Vec<Operator>, Vec<Operator>) = operators.partition(|it| it.is_and());
    let is_max = |clause: &Clause| {
        let method = system.methods[clause.variable];
        method.aggregation == Max && !method.is_crisp
    };
    let is_exact = ors.is_empty() || ors == [Max] && rule.conclusions.iter().all(is_max);
    let Some(flat) = flat.filter(|_| is_exact && ands.len() <= 1) else {
        bail!("it takes several rows, which keep its values only under OR : MAX and ACCU : MAX");
    };
    let and = ands.first().copied().unwrap_or(Min);
    let row = |mut clauses: Vec<Clause>| {
        if and == Min {
            clauses.sort();
            clauses.dedup();
        }
        if let Some(input) = repeated_variable(&clauses) {
            let name = quote(&system.inputs[input].name);
            bail!("it joins two terms of {name} by AND, and a row holds one term of each input");
        }
        Ok(Condition::join(and, clauses.into_iter().map(Condition::Is).collect()))
    };
    disjuncts(&flat, room)?.into_iter().map(row).collect()
}

/// A flattened condition in disjunctive normal form (an OR of ANDs), in no more than `room`
/// clauses.
fn disjuncts(condition: &Condition, room: usize) -> Result<Vec<Vec<Clause>>> {
    let (operator, parts) = match condition {
        Condition::Join(operator, parts) => (operator, parts),
        Condition::Is(clause) => return Ok(vec![vec![*clause]]),
        Condition::Not(_) => unreachable!("a flattened condition has none"),
    };
    let mut all = if operator.is_and() { vec![Vec::new()] } else { Vec::new() };
    let mut size = 0;
    for part in parts {
        let part = disjuncts(part, room)?;
        let part_size: usize = part.iter().map(Vec::len).sum();
        let (ours, theirs) = if operator.is_and() { (part.len(), all.len()) } else { (1, 1) };
        size = ours.saturating_mul(size).saturating_add(theirs.saturating_mul(part_size));
        if size > room {
            bail!("it takes too many rows");
        }
        match &part[..] {
            _ if !operator.is_and() => all.extend(part),
            [only] => all.iter_mut().for_each(|row| row.extend(only)),
            _ => {
                let rows = all.iter().flat_map(|a| part.iter().map(|b| [&a[..], b].concat()));
                all = rows.collect();
            }
        }
    }
    Ok(all)
}

fn repeated_variable(clauses: &[Clause]) -> Option<usize> {
    let mut seen = std::collections::HashSet::new();
    clauses.iter().map(|clause| clause.variable).find(|&variable| !seen.insert(variable))
}

/// Splits the conclusions into the fewest lists in which no output appears twice.
fn one_for_each_output(conclusions: &[Clause]) -> Vec<Vec<Clause>> {
    let (mut lists, mut dealt) = (vec![Vec::new()], [0; crate::limits::VARIABLES]);
    for &clause in conclusions {
        let list = dealt[clause.variable];
        dealt[clause.variable] += 1;
        lists.resize(lists.len().max(list + 1), Vec::new());
        lists[list].push(clause);
    }
    lists
}
