var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function ee(e,t){this.props=e,this.context=t,this.__g=0}function te(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&te(e.__,e.__i+1)}function x(t){(8&t.__g||(t.__g|=8,n.push(t),i++))&&r==e.debounceRendering||((r=e.debounceRendering)||queueMicrotask)(ne)}function ne(){try{for(var t,o,s,c,l,u,f,p=1;n.length;)if(e.__k&&e.__k(),n.length>p&&n.sort(a),t=n.shift(),p=n.length,t&&8&t.__g&&(l=t.__P)&&(c=(o=t.__v).__e,u=[],f=[],(s=_({constructor:d},o)).__v=o.__v+1,e.vnode&&e.vnode(s),ce(l,s,o,t.__n,l.namespaceURI,32&o.__u?[c]:null,u,c||te(o),32&o.__u,f),s.__v=o.__v,s.__.__k[s.__i]=s,de(u,s,f),o.__=o.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(i=n.length)&&(r||queueMicrotask)(ne)}}function re(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,ee=r.__k||p;for(h(t)||(t=[t]),c=S(n,t,ee,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&ee[g.__i]||f,g.__i=d,b=ce(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&pe(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=C(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function S(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,ee=0,x=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=x[a]=y(null,o):h(o)?o=x[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=x[a]=y(o.type,o.props,o.key,o.ref,o.__v):x[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ie(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,ee=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):x[a]=null;if(ee){for(u=[],f=[],a=0;a<i;a++)if((o=x[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:x[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=te(s)),me(s,s));return r}function C(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=C(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=te(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ie(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ae(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function oe(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ae(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ae(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=l[t]||(l[t]=se(t)),(e.__a||={})[t]=c,a=t!=(t=t.replace(s,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function se(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[o]==null)n[o]=c++;else if(n[o]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function ce(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,x,ne,S,C,ie,ae,oe,se,ce,de,pe,ge,_e,w=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=le(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof w==`function`){h=s.length;try{if(S=n.props,C=(f=w.prototype)&&f.render,ie=(f=w.contextType)&&i[f.__c],ae=f?ie?ie.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(C?n.__c=g=new w(S,ae):(n.__c=g=new ee(S,ae),g.constructor=w,g.render=he),ie&&ie.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),C&&(g.__s||(g.__s=g.state),w.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,w.getDerivedStateFromProps(S,g.__s)))),y=g.props,x=g.state,g.__v=n,r.__c){if(S!==y&&C&&!w.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(S,ae),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(S,g.__s,ae)){n.__v!=r.__v&&(g.props=S,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=te(r);break e}g.componentWillUpdate&&g.componentWillUpdate(S,g.__s,ae),C&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,x,ne)})}else C&&!w.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),C&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ae,g.props=S,g.__P=t,g.__g&=-5,oe=e.__r,se=C?1:25;do g.__g&=-9,oe&&oe(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--se);C&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),C&&r.__c&&g.getSnapshotBeforeUpdate&&(ne=g.getSnapshotBeforeUpdate(y,x)),ce=f&&f.type===b&&f.key==null?f.props.children:f,S.__P&&(f=c,a=(t=S.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&me(e,e)}),r.__k=null),c=r.__k&&te(r,0)),c=re(t,ce,n,r,i,a,o,s,c,l,u),S.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(ge=o.indexOf(c||void 0))||(ge=o.length);(_e=o[ge-1])&&_e.nodeType==8;)ge--;for(;ge<o.length;ge++)if(_e=o[ge]){if(o[ge]=null,de){if(_e==pe)break}else{if(_e.nodeType!=8)break;_e.data.startsWith(`$s`)&&(pe=le(de=_e))}}}if(!de){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;de=c}(f=le(de=n.__c.__z||(n.__c.__z=de)))?(n.__e=de,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||ue(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=fe(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function le(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ue(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ue))}function de(t,n,r){for(var i=0;i<r.length;)pe(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function fe(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,ee,x,ne=r.props||f,S=n.props,C=n.type;if(C==`svg`?a=`http://www.w3.org/2000/svg`:C==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(C?y.localName==C:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(x=u.ownerDocument||document,!C)return x.createTextNode(S);t=x.createElementNS(a,C,S.is?S:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(C){if(u=C==`template`&&t.content||t,o=C==`textarea`&&S.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(ne={},d=0;d<t.attributes.length;d++)ne[(y=t.attributes[d]).name]=y.value;for(d in ne)y=ne[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||oe(t,d,null,y,a);for(d in S)y=S[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?ee=y:c&&typeof y!=`function`||ne[d]===y||oe(t,d,y,ne[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(C==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(C))&&(a=`http://www.w3.org/1999/xhtml`),re(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&te(r,0),c,l),o&&o.some(v)),c&&C!=`textarea`||(d=`value`,C==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(C!=`progress`||b)||oe(t,d,b,ne[d],a),d=`checked`,ee!=null&&ee!=t[d]&&oe(t,d,ee,ne[d],a))}else ne===S||c&&t.data==S||(t.data=S);return t}function pe(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function me(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||pe(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&me(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=le(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function he(e,t,n){return this.constructor(e,n)}function ge(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,x(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+u++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var a,o,s;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((s=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),s=1),s&&8&a.__g)return void(a.__g|=2)}catch(t){e=t}}throw i=0,e}},t=0,ee.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),x(this)))},ee.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),x(this))},ee.prototype.render=b,n=[],i=0,a=function(e,t){return e.__v.__b-t.__v.__b},o=Symbol(),s=/(PointerCapture)$|Capture$/i,c=0,l={},u=0;var _e,w,ve,ye=Object.is,be=0,xe=[],Se=[],T=e,Ce=T.__r,we=T.diffed,Te=T.__c,Ee=T.unmount;function et(e){var t=_e++;T.__h&&T.__h(w,t,be||e),be=0;var n=w.__H||(w.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function E(e){return be=1,tt(mt,e)}function tt(e,t,n){var r,i=et(2);return i.t=e,i.__c||(i.__=[n?n(t):mt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ye(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=w,w.__f||(w.__f=!0,w.shouldComponentUpdate=(r=w.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ye(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function D(e,t){var n=et(3);!T.__s&&pt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,w.__H.__h.push(n))}function O(e,t){var n=et(4);!T.__s&&pt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,w.__h.push(n))}function nt(e){return be=5,rt(function(){return{current:e}},[])}function rt(e,t){var n=et(7);return pt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function it(e){var t=w.context[e.__c],n=et(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(w)),t.props.value):e.__}function at(){for(var e=et(11),t=w.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ot(e){for(var t,n=[],r=function(){try{dt(t)}catch(r){e?T.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Se.shift();)r();Se=n}function st(){var e;do for(ot(1);e=xe.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(dt),t.__h.some(ft),t.__h=[]}catch(n){t.__h=[],T.__e(n,e.__v)}}while(Se.length)}T.__k=ot,T.__r=function(e){Ce&&Ce(e);var t=e.__c,n=t.__H;n&&(w==t?t.__h=[]:(n.__h.some(dt),n.__h.some(ft)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),w=t,_e=0},T.diffed=function(e){we&&we(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ut(xe.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),w=null},T.__c=function(e,t){t.some(function(e){try{e.__h.some(dt),e.__h=e.__h.filter(function(e){return!e.__||ft(e)})}catch(t){e.__h=[function(){throw t}]}}),Te&&Te(e,t)},T.unmount=function(e){Ee&&Ee(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ut(Se.push(r))}else dt(r)}catch(e){t=e}}),r.__H=void 0,t&&T.__e(t,r.__v))};var ct=typeof requestAnimationFrame==`function`;function lt(e){var t=function(){clearTimeout(n),ct&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ct&&requestAnimationFrame(t)}function ut(e){e!=1&&ve==T.requestAnimationFrame||((ve=T.requestAnimationFrame)||lt)(st)}function dt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function ft(e){e.__c=e.__()}function pt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ye(t,e[n])})}function mt(e,t){return typeof t==`function`?t(e):t}var ht=Symbol.for(`pv`),gt=0;function k(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ht,__v:--gt,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var _t=1e4,vt={current:null};function yt(){return k(`div`,{ref:vt,class:`unseen`,"aria-live":`polite`})}function bt(e){if(!vt.current)return;let t=vt.current.appendChild(document.createElement(`p`));t.textContent=e,setTimeout(()=>t.remove(),_t)}function xt(e,t){D(()=>{if(!e)return;let t=setTimeout(()=>bt(e));return()=>clearTimeout(t)},[e,t])}function St({table:e,text:t,...n}){return xt(t,e.moves.length),k(`p`,{role:`status`,"aria-live":`off`,...n,children:t})}function A(e,t){return[e,...Object.keys(t).filter(e=>t[e])].join(` `)}var Ct=`folkplay.1.`,wt=new Map;function Tt(e){try{return e(localStorage)}catch{return null}}var Et=e=>wt.get(e)??Tt(t=>t.getItem(Ct+e));function en(e,t){wt.set(e,t)}function tn(e,t){try{localStorage.setItem(Ct+e,t),wt.delete(e)}catch{en(e,t)}}var nn=e=>wt.has(e);function rn(e){wt.delete(e),Tt(t=>t.removeItem(Ct+e))}function an(e){let t=Tt(Object.keys)?.filter(e=>e.startsWith(Ct))??[];return[...new Set([...t.map(e=>e.slice(11)),...wt.keys()])].filter(t=>t.startsWith(e))}var on={en:`English`,fr:`Français`,pl:`Polski`,"pt-BR":`Português (Brasil)`,vi:`Tiếng Việt`},sn=Object.keys(on),cn=e=>e.toLowerCase().split(`-`)[0],ln=e=>e.flatMap(e=>sn.filter(t=>cn(t)===cn(e)))[0]??`en`,un={language:`en`,source:``},dn=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),fn=function(e,t){return new URL(e,t).href},pn={},mn={},hn=function(e){return e.pathname.endsWith(`.css`)},gn=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},_n=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=fn(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=hn(i);return gn(pn,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?mn[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:dn,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete mn[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(mn[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},vn=Object.assign({"../../locales/fr.ftl":()=>_n(()=>import(`./fr-C7byXyPS.js`).then(e=>e.default),[],import.meta.url),"../../locales/pl.ftl":()=>_n(()=>import(`./pl-C8qEHcyV.js`).then(e=>e.default),[],import.meta.url),"../../locales/pt-BR.ftl":()=>_n(()=>import(`./pt-BR-G4EHVRDv.js`).then(e=>e.default),[],import.meta.url),"../../locales/vi.ftl":()=>_n(()=>import(`./vi-Dc7tPgwT.js`).then(e=>e.default),[],import.meta.url)}),yn=ln([Et(`language`)??``,...navigator.languages]),bn=await vn[`../../locales/${yn}.ftl`]?.().catch(()=>void 0),xn=bn===void 0?un:{language:yn,source:bn},Sn=class{constructor(e){this.value=e}valueOf(){return this.value}},j=class extends Sn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},Cn=class extends Sn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},wn=class e extends Sn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof Sn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof Sn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},Tn=100,En=`⁨`,er=`⁩`;function tr(e,t,n){return n===t||n instanceof Cn&&t instanceof Cn&&n.value===t.value||t instanceof Cn&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function nr(e,t,n){return t[n]?dr(e,t[n].value):(e.reportError(RangeError(`No default`)),new j)}function rr(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=ir(e,i.value):n.push(ir(e,i));return{positional:n,named:r}}function ir(e,t){switch(t.type){case`str`:return t.value;case`num`:return new Cn(t.value,{minimumFractionDigits:t.precision});case`var`:return ar(e,t);case`mesg`:return or(e,t);case`term`:return sr(e,t);case`func`:return cr(e,t);case`select`:return lr(e,t);default:return new j}}function ar(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new j(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new j(`$${t}`);if(n instanceof Sn)return n;switch(typeof n){case`string`:return n;case`number`:return new Cn(n);case`object`:if(wn.supportsValue(n))return new wn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new j(`$${t}`)}}function or(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new j(t);if(n){let i=r.attributes[n];return i?dr(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new j(`${t}.${n}`))}return r.value?dr(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new j(t))}function sr(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new j(i);if(n){let t=a.attributes[n];if(t){e.params=rr(e,r).named;let n=dr(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new j(`${i}.${n}`)}e.params=rr(e,r).named;let o=dr(e,a.value);return e.params=null,o}function cr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new j(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new j(`${t}()`);try{let t=rr(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new j(`${t}()`)}}function lr(e,{selector:t,variants:n,star:r}){let i=ir(e,t);if(i instanceof j)return nr(e,n,r);for(let t of n)if(tr(e,i,ir(e,t.key)))return dr(e,t.value);return nr(e,n,r)}function ur(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new j;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>Tn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Tn}`);r&&n.push(En),n.push(ir(e,i).toString(e)),r&&n.push(er)}return e.dirty.delete(t),n.join(``)}function dr(e,t){return typeof t==`string`?e.bundle._transform(t):ur(e,t)}var fr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function pr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var mr=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function hr(e,t){let n=e[0];if(n instanceof j)return new j(`NUMBER(${n.valueOf()})`);if(n instanceof Cn)return new Cn(n.valueOf(),{...n.opts,...pr(t,mr)});if(n instanceof wn)return new Cn(n.toNumber(),{...pr(t,mr)});throw TypeError(`Invalid argument to NUMBER`)}var gr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function _r(e,t){let n=e[0];if(n instanceof j)return new j(`DATETIME(${n.valueOf()})`);if(n instanceof wn||n instanceof Cn)return new wn(n,pr(t,gr));throw TypeError(`Invalid argument to DATETIME`)}var vr=new Map;function yr(e){let t=Array.isArray(e)?e.join(` `):e,n=vr.get(t);return n===void 0&&(n=new Map,vr.set(t,n)),n}var br=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:hr,DATETIME:_r,...t},this._useIsolating=n,this._transform=r,this._intls=yr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new fr(this,n,t);try{return ur(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new j().toString(r);throw e}}},xr=/^(-?[a-zA-Z][\w-]*) *= */gm,Sr=/\.([a-zA-Z][\w-]*) *= */y,Cr=/\*?\[/y,wr=/(-?[0-9]+(?:\.([0-9]+))?)/y,Tr=/([a-zA-Z][\w-]*)/y,Er=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,ei=/^[A-Z][A-Z0-9_-]*$/,ti=/([^{}\n\r]+)/y,ni=/([^\\"\n\r]*)/y,ri=/\\([\\"])/y,ii=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ai=/^\n+/,oi=/ +$/,si=/ *\r?\n/g,ci=/( *)$/,li=/{\s*/y,ui=/\s*}/y,di=/\[\s*/y,fi=/\s*] */y,pi=/\s*\(\s*/y,mi=/\s*->\s*/y,hi=/\s*:\s*/y,gi=/\s*,?\s*/y,_i=/\s+/y,vi=class{constructor(e){this.body=[],xr.lastIndex=0;let t=0;for(;;){let n=xr.exec(e);if(n===null)break;t=xr.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(Sr);){let t=o(Sr),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(ti)&&(r=o(ti)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=ee();return i?r?u([r,i],i.length):(i.value=te(i.value,ai),u([i],i.length)):r?te(r,oi):null}function u(r=[],i){for(;;){if(n(ti)){r.push(o(ti));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=ee();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=te(s,oi));let c=[];for(let e of r)e instanceof yi&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(li,SyntaxError);let e=f();if(i(ui))return e;if(i(mi)){let t=h();return i(ui,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(Er)){let[,e,t,n=null]=a(Er);if(e===`$`)return{type:`var`,name:t};if(i(pi)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(ei.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(gi)}}function m(){let e=f();return e.type===`mesg`&&i(hi)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(Cr);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(di,SyntaxError);let e;return e=n(wr)?v():{type:`str`,value:o(Tr)},i(fi,SyntaxError),e}function _(){if(n(wr))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(wr),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ni),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(ri))return o(ri);if(n(ii)){let[,e,t]=a(ii),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function ee(){let n=t;switch(i(_i),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return x(e.slice(n,t))}return e[t-1]===` `&&x(e.slice(n,t))}function te(e,t){return e.replace(t,``)}function x(e){return new yi(e.replace(si,`
`),ci.exec(e)[1].length)}}},yi=class{constructor(e,t){this.value=e,this.length=t}},bi=new vi(`### Folkplay: English. docs/languages.md says how to correct this file.

## Everywhere

language = Language
tagline = Games from the schoolyard and the corner bar. Pull up a chair.
reconnecting = The connection is down. Trying again…
move-pending = The connection is down. Your move will be sent when it is back.
move-not-played = Your move was not played: the game changed while the connection was down.
loading = Loading the game…
saving = Saving for offline play
unstored = This browser is not storing games, as it is full or set not to. You can play on, but they will be lost when the page closes.
unfetched = This game has to be downloaded once. Connect to the internet, and try again.
crashed = The engine has failed. Reload the page to go on.
close = Close
remove = Remove
keep = Keep
# The name of a lone player. Where it is a message's $name, $who is "you".
you = You

## Home, and setting up a game

lobby = Play with friends
past-games = My games
take-part = Take part in the study
play = Play
game-button = { $label }: { $game }
back-to = Back to your game of { $game }
options = Options
the-game = The game
who-plays = Who plays
fine-tuning = Fine tuning
seat = Seat { $seat }
played-by = Played by
person = A person
open-seat = Open seat
access = Table
access-screen = This screen
access-private = By invitation
access-public = In the lobby
access-screen-help = People take turns at this device.
access-private-help = Friends join or watch by a link, a QR code or a short code.
access-public-help = Anyone on this server may take an open seat, or watch.
clock = Clock
no-clock = No clock
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
name = Name
your-name = Your name
numbered-player = Player { $seat }
thinking-time = Engine thinking time
seconds = { $seconds } s a move
pace = Pace
pace-relaxed = Relaxed
pace-normal = Normal
pace-brisk = Brisk
pace-instant = Instant
position = Set-up position
start = Start the game
open-table = Open the table

## At the table

all-games = All games
gone-title = There is no such table
gone-why = The link is mistyped, or everyone left before the game began.
offer-undo = Undo
offer-hint = Hint
offer-stop = Draw
offer-resign = Resign
offer-pause = Pause
offer-resume = Resume
offer-hurry = Move now
offer-rematch = Rematch
next-match = Next match
count = Count
accept = Accept
decision-of = How { $name } decided
resign-title =
    { $who ->
        [you] Resign this game?
       *[other] { $name }, resign this game?
    }
resign-warning =
    { $sides ->
        [2] It ends now, and the other side wins.
       *[other] It ends now, and the leader among the others wins.
    }
resign-yes = Resign
draw-title = { $name } offers a draw
draw-warning = { $other }, do you accept? The game would end now.
draw-yes = Accept the draw
count-title = Stop and count?
# $forecast is one of the three would-… messages. $people is how many $others there are.
count-warning =
    { $people ->
        [0] Counted now, { $forecast }.
       *[other] Counted now, { $forecast }. { $others }, do you agree?
    }
count-agree = Agree to count
count-offer = Offer to count
would-win =
    { $lead ->
        [0] { $name } would win
       *[other] { $name } would win by { $lead }
    }
would-win-you =
    { $lead ->
        [0] you would win
       *[other] you would win by { $lead }
    }
would-draw = it would be a draw
# The next two are the $stop of the four after them, where $count is how many $names there are.
stop-draw = draw
stop-count = count
stop-made =
    { $count ->
        [1] { $names } offers a { $stop }
       *[other] { $names } offer a { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } is considering a { $stop }…
       *[other] { $names } are considering a { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } declines: too early for a { $stop }
       *[other] { $names } decline: too early for a { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } declines the { $stop }, and plays on
       *[other] { $names } decline the { $stop }, and play on
    }
keep-playing = Keep playing
history = History
clock-of = Clock: { $name }
away = Not connected
stood-in = A bot is standing in
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Games won: { $wins }
       *[other] Games won: { $wins } · { $draws } drawn
    }
progress = { $done } of { $goal } matches played
progress-done = { $done } matches played. Thank you!
your-turn = Your turn
to-play = { $name } to play
thinking = { $name } is thinking…
paused = Paused
seeking-hint = Looking for a hint…
pass-to = Pass the screen to { $name }
reveal = Show my cards
reveal-when = Make sure that nobody else is looking.
you-win = You win!
wins =
    { $size ->
        [1] { $team } wins
       *[other] { $team } win
    }
draw = A draw
reason-board = Good game!
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement
reason-forfeit = By forfeit
resigned = { $name } resigned
first = First move
previous = Previous move
next = Next move
last = Last move
ply = Ply
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board

## Playing with people at other screens

online-open-a-table = Open a table
online-open-table-of = Open a table: { $game }
online-have-a-code = A friend's code
online-join = Join
online-watch = Watch
online-open-tables = In the lobby
online-empty-lobby = Nobody is here just now. Open a table, and let bots fill it if nobody comes.
online-open-seats =
    { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
online-seats = Seats
online-team = Team { $side }
online-you = you
online-sit = Sit here
online-sit-at = Sit here: seat { $seat }
online-leave = Get up
online-free = Free the seat
online-waits-for = The game starts when { $name } is back.
online-called-off = Nobody made the first move, so the game was called off.
online-starts-when-full = The game starts when every seat is taken.
online-started-by = { $name } starts the game, from miniTruco.
online-bots = Rather not wait?
online-partner = Partner
online-start-with-bots = Start with bots
online-start-now = Start
online-invite = Invite
online-link = Link
online-copy = Copy
online-copied = Copied
online-code = Code
online-qr-code = QR code of the link
online-scan = Scan it with a phone's camera, or send the link.
online-only-here = Only this computer can open the link. For phones and friends, run: { $command }
online-chat = Chat
online-message = Message
online-send = Send
online-good-luck = Good luck!
online-nice-move = Nice move!
online-oops = Oops!
online-your-turn = Your turn
online-good-game = Good game!
online-thanks = Thanks!
online-spectator = watching
# The next five are the $what of the three after them.
online-asked-undo = a takeback
online-asked-hint = hints for everyone
online-asked-stop = a draw
online-asked-rematch = a rematch
online-asked-count = a count ({ $forecast })
online-asks = { $name } asks for { $what }
online-awaits = Waiting for { $names } to agree to { $what }
online-declined = { $name } declined { $what }
online-agree = Agree
online-decline = Decline
online-watching =
    { $others ->
        [0] You are watching
       *[other] You and { $others } more are watching
    }
online-spectators = { $count } watching
online-stand-in-soon = { $name } has dropped out. A bot stands in after { $seconds } s.
online-stands-in = A bot plays for { $name } until they are back.
online-stand-in-moved = A bot made the last move for { $name }.
online-choice-soon = { $name } has dropped out, and has { $seconds } s to come back.
online-deserted = { $name } has left the game.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-claim-bot = Play on against a bot
online-call-off-soon = With no first move, the game is called off in { $seconds } s.
online-bot-missing = This server no longer offers the bot that plays { $name }.

## Past games

past-none = Your games will be here, to replay or download.
past-whose = These are the games played from this browser.
past-versus = { $one } vs { $other }
past-unfinished = Not finished
past-won = You won
past-lost = You lost
past-won-by = { $team } won
past-resume = Go on
past-replay = Replay
past-download = Download
past-download-as = Download as { $format }
past-more = Older games
past-remove-title = Remove this game?
past-remove-delete = It is not finished, and its moves will be lost.
past-remove-vacate = You give up your seat. The others keep the table.
past-remove-leave = It leaves your list, but the others keep it and may win in your absence. If it ends, it is listed again with its result.
past-remove-abandon = It leaves your list. If you have moved in it, the study still counts it, as abandoned.

## The study

study-title = The study
study-about = How does a program fare against people? Say how well you play, and play { $goal } matches if you can. There are no hints and no takebacks.
study-kept = Your name, your level and your moves are kept on this server. The results page shows only totals.
study-game = Game
study-player = Opponent
study-subject = { $game } against { $player }
study-level = How well do you play this game?
study-beginner = Beginner
study-intermediate = Intermediate
study-advanced = Advanced
study-start = Play a match
study-continue = Continue your match
study-see-results = See the results
study-results = The study's results
study-none = No match has been played yet.
study-method = Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned. One in which the program failed is void.
study-volunteers =
    { $count ->
        [one] { $count } volunteer
       *[other] { $count } volunteers
    }
study-finished =
    { $count ->
        [one] { $count } match finished
       *[other] { $count } matches finished
    }
study-drawn = { $count } drawn
study-abandoned = { $count } abandoned
study-void = { $count } void
study-match-void = The program failed, so this match does not count.
study-won = Won
study-lost = Lost
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Board, { $width } by { $height }
board-keys = Aim with the arrow keys, and choose with Enter
board-confirm = Play { $point }
board-hint = Hint: try { $move }

## Five in a row

gomoku-rules-freestyle = Five or more in a row
gomoku-rules-standard = Exactly five in a row
gomoku-rules-caro = Five in a row, not blocked at both ends
gomoku-rules-caro-exact = Exactly five, not blocked at both ends
gomoku-rules-renju = Five in a row, with limits on Black
gomoku-overline-fails = Five or more, not blocked at both ends
gomoku-edge-blocks = the edge blocks
gomoku-blocked-ends = Blocked ends (chặn hai đầu)
# The next two follow "Your turn: ".
gomoku-lay =
    { $stones ->
        [one] lay the last stone, for an even game
       *[other] lay { $stones } stones, for an even game
    }
gomoku-pick = pick a side. { $colour } moves next
gomoku-choose = Play { $colour }
gomoku-add-two = Add two
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: two more
gomoku-colour-black = Black
gomoku-colour-white = White
gomoku-colour-green = Green
gomoku-colour-red = Red
gomoku-lays-three = lays the opening
gomoku-picks-colour = picks a colour
gomoku-forbidden = { $point } is forbidden to Black
gomoku-failed-blocked = No win: that row is blocked at both ends.
gomoku-failed-edge = No win: blocked at both ends, as the edge counts.
gomoku-failed-overline = No win: a row must be exactly five.
gomoku-no-moves = Line up five: across, down or on a slant.
gomoku-position-help = Rows joined by /, with 0 for empty, N for the first player and B for the second.

## Draughts

draughts-variant-brazilian = Brazilian rules
draughts-variant-international = International rules
draughts-variant-russian = Russian rules
draughts-variant-english = English rules
draughts-draws = { $federation } draws
draughts-no-draws = no draw counts
draughts-rule-king-moves = only kings move, no capture
draughts-rule-short-ending = a short ending with kings
draughts-rule-three-pieces = three pieces against a king
draughts-rule-three-kings = three or more kings against one
draughts-rule-five-pieces = 4–5 pieces, same material
draughts-rule-seven-pieces = 6–7 pieces, same material
draughts-man =
    { $colour ->
        [white] white man
       *[black] black man
    }
draughts-king =
    { $colour ->
        [white] white king
       *[black] black king
    }
draughts-empty = empty
draughts-jumped = jumped
draughts-target = move here
draughts-bound = must capture
draughts-movable = can move
draughts-flip = Flip the board
draughts-take-back = Take back
draughts-must-capture = Capturing is compulsory
draughts-must-take-most = You must take the most: { $pieces } pieces
draughts-keep-jumping = Keep jumping
draughts-which-way = Which way? Choose the next square
draughts-cannot-move = That piece has no move
draughts-draw-counts = Counts towards a draw
draughts-repetition = The same position twice
draughts-draw-in =
    { $moves ->
        [one] draw in { $moves } move
       *[other] draw in { $moves } moves
    }
draughts-third-time = a third time draws
draughts-no-pieces =
    { $colour ->
        [white] White has no pieces left
       *[black] Black has no pieces left
    }
draughts-blocked =
    { $colour ->
        [white] White is blocked, and cannot move
       *[black] Black is blocked, and cannot move
    }
draughts-repeated = The same position, for the third time
draughts-count-ran-out = The count ran out: { $rule }
draughts-no-moves = Move on the dark squares, and jump to capture. A side that cannot move has lost.
draughts-position-help = A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.

## Dots

dots-rules-classic = Classic rules: a loop captures at once
dots-rules-russian = Russian rules: you may ground to end the game
dots-rules-polish = Polish rules: you draw the loops, and pools count
dots-classic = Classic
dots-russian = Russian
dots-polish = Polish
dots-no-moves-classic = Close a loop of your dots round another's to capture them. Diagonals join too.
dots-no-moves-russian = Close a loop round the other's dots. Link yours to the edge, and you can ground.
dots-no-moves-polish = Close a loop round the other's dots, then capture when you choose.
dots-position-help = SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ground
dots-move-count = Count
dots-move-skip = Skip
dots-pen-1 = Blue
dots-pen-2 = Red
dots-pen-3 = Green
dots-pen-4 = Purple
dots-lead = by { $lead }
dots-can-capture = Capture as drawn, redraw it, or leave it for later
dots-capture = Capture
dots-redraw = Redraw
dots-decline = Dot only
dots-how-to-redraw = Tap your dots in order, back round to the first
dots-back = Back
dots-cancel = Cancel
dots-weigh-grounding = Ground…
dots-ground = Ground and end
# This is the $dots of the next four.
dots-given-up =
    { $count ->
        [0] no dots
        [one] { $count } dot
       *[other] { $count } dots
    }
dots-grounding-wins = You would give up { $dots }, and win by { $margin }
dots-grounding-loses = You would give up { $dots }, and lose by { $margin }
dots-grounding-draws = You would give up { $dots }, and draw
dots-grounded = { $name } grounded, and gave up { $dots }
dots-hint-ground = Hint: ground now
dots-offered = { $offer }: { $forecast }
dots-full = The sheet is full
dots-counted = Stopped and counted
dots-rounded = Counted; the odd half is rounded against { $name }
dots-final-count = The count
# $komi is empty, or such as " + 0.5".
dots-sum = { $captured } captured + { $free } in pools × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, first to 12, no raising back
       *[on] { $mode }, first to 12
    }
truco-in-pairs = In pairs
truco-position-help = The score by side, then the seat that leads: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } of diamonds
        [e] { $rank } of spades
        [c] { $rank } of hearts
       *[p] { $rank } of clubs
    }
truco-hidden-card = Hidden card
truco-manilha = { $card }, manilha
# The manilha of clubs, the highest card.
truco-zap = { $card }, manilha
truco-played-down = { $card }, face down
truco-hand-of = Hand: { $name }
truco-trick = On the table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } of { $target } points
truco-stake = Stake
truco-trick-mark =
    { $outcome ->
        [won] Trick { $trick }: won
        [lost] Trick { $trick }: lost
        [tied] Trick { $trick }: tied
       *[open] Trick { $trick }: not decided
    }
truco-i-accept = I accept
truco-i-fold = I fold
truco-play-hand = Play the hand
truco-accept = Accept { $stake }
truco-fold = Fold
truco-fold-cost = gives { $cost }
truco-face-down = Face down
truco-dealing = Dealing…
truco-answer = Play for { $stake }, or fold?
truco-decide = Mão de { $score }: play, or fold?
truco-deciding = Mão de { $score } for { $team }
truco-ferro = Mão de ferro: this hand decides. { $turn }
truco-blind = Mão de ferro, played blind. { $turn }
truco-choose-down = Choose the card to hide
truco-any-card = any card, as none can be seen
truco-hint = Hint: { $advice }
truco-hand = Hand { $number }
# A picture of the card follows.
truco-played = { $name } played
truco-hid = { $name } played face down
truco-raised = { $name } called { $shout }
# This is the $points of the next two.
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted = { $name } accepted, for { $points }
truco-won-hand = { $team } won { $points }
truco-folded = { $name } folded
truco-took-trick = { $name } took the trick
truco-trick-tied = The trick was tied
truco-why = Why?
truco-hand-tied = Nobody scored

## Truco: why an engine played as it did

reasons-holding = It held
reasons-chances = The moves that it weighed
reasons-raise = Raise
reasons-accept = Accept
reasons-fold = Fold
reasons-play = Play
reasons-down = face down
reasons-chosen = its choice
reasons-likely = What it thought that seat { $seat } held
reasons-any-of-rank = Any { $rank }
reasons-aggression = Aggression index of its opponents: { $index }
reasons-passive = Passive
reasons-aggressive = Aggressive
reasons-controller-action = Which card, and whether to raise
reasons-controller-reaction = Whether to accept
reasons-controller-eleven = Whether to play the mão de 11
reasons-controller-bluff = Whether to bluff
reasons-controller-induction = Whether to lay a trap
reasons-inputs = Inputs
reasons-rules = Rules that fired
reasons-rule = Rule { $number }
reasons-no-rule = No rule fired.
# A fuzzy rule is these two, each filled with the clauses after them.
reasons-if = If { $clauses } then
reasons-then = { $clauses }.
reasons-is = { $variable } is { $term }
reasons-is-not = { $variable } is not { $term }
reasons-and = and
reasons-or = or
reasons-no-card = none
reasons-undecided = undecided
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Tricks so far
reasons-label-table = This trick
reasons-label-highest = Highest card
reasons-label-middle = Middle card
reasons-label-lowest = Lowest card
reasons-label-opponent_card = Opponent's card
reasons-label-partner_card = Partner's card
reasons-label-our_gap = Our gap to 12
reasons-label-their_gap = Their gap to 12
reasons-label-aggression = Their aggression

## Truco: the names in the fuzzy player's rules

fuzzy-accept = accept
fuzzy-aggression = aggression
fuzzy-bluff = bluff
fuzzy-card = card
fuzzy-feign = feign
fuzzy-highest = highest
fuzzy-middle = middle
fuzzy-lowest = lowest
fuzzy-lead = lead
fuzzy-manilhas = manilhas
fuzzy-opponent_card = opponent card
fuzzy-partner_card = partner card
fuzzy-our_gap = our gap
fuzzy-their_gap = their gap
fuzzy-play = play
fuzzy-position = position
fuzzy-raise = raise
fuzzy-raise_back = raise back
fuzzy-seats = seats
fuzzy-stake = stake
fuzzy-table = table
fuzzy-their_raise = their raise
fuzzy-tricks = tricks
fuzzy-aggressive = aggressive
fuzzy-ahead = ahead
fuzzy-alive = alive
fuzzy-always = always
fuzzy-barred = barred
fuzzy-beatable = beatable
fuzzy-behind = behind
fuzzy-closed = closed
fuzzy-early = early
fuzzy-empty = empty
fuzzy-enough = enough
fuzzy-equal = equal
fuzzy-fair = fair
fuzzy-four = four
fuzzy-good = good
fuzzy-hidden = hidden
fuzzy-high = high
fuzzy-large = large
fuzzy-last = last
fuzzy-level = level
fuzzy-lost = lost
fuzzy-low = low
fuzzy-manilha = manilha
fuzzy-medium = medium
fuzzy-moderate = moderate
fuzzy-never = never
fuzzy-none = none
fuzzy-often = often
fuzzy-one = one
fuzzy-open = open
fuzzy-opening = opening
fuzzy-ordinary = ordinary
fuzzy-ours = ours
fuzzy-passive = passive
fuzzy-possible = possible
fuzzy-rarely = rarely
fuzzy-safe = safe
fuzzy-several = several
fuzzy-shaky = shaky
fuzzy-small = small
fuzzy-sometimes = sometimes
fuzzy-strong = strong
fuzzy-tied = tied
fuzzy-two = two
fuzzy-weak = weak
fuzzy-winning = winning

## The server's catalog: games

game-caro = Caro
game-caro-summary = Five in a row on squared paper, unless both ends are blocked
game-truco = Truco
game-truco-summary = Three cards, four manilhas and a good bluff: the first to twelve wins
game-damas = Damas
game-damas-summary = Brazilian draughts: flying kings, and you must take the most
game-kropki = Kropki
game-kropki-summary = Two pens and squared paper: draw a loop around the other's dots
game-gomoku = Gomoku
game-gomoku-summary = Stones on a wooden board: the first to five in a row wins
game-renju = Renju
game-renju-summary = Gomoku made fair: some of Black's strongest moves are forbidden
game-planete-h = Planète H
game-planete-h-summary = Green tiles against red bombs: exactly five in a row
game-draughts = Draughts
game-draughts-summary = The international game, on a hundred squares
game-shashki = Shashki
game-shashki-summary = Russian draughts: choose any capture, and be crowned on the way
game-checkers = Checkers
game-checkers-summary = English draughts: men take forwards, and kings move one step
game-dots = Dots
game-dots-summary = The Russian sport: a full sheet, and you may stop once you are safe

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Rules
option-gomoku-rules-about = Which rows win
option-dots-rules-about = How dots are captured, and how the game ends
option-size = Size
option-gomoku-size-about = The board: a side or WIDTHxHEIGHT, from 5 to 50
option-dots-size-about = The board: a side or WIDTHxHEIGHT, from 3 to 52
option-edge = Edge
option-edge-about = In caro: whether the edge of the board blocks a row
option-closed-overline = Closed overline
option-closed-overline-about = In caro: whether six or more win when both ends are blocked
option-opening = Opening
option-opening-about = With swap2, seat 1 lays three stones and seat 2 picks a colour
option-seats = Seats
option-truco-seats-about = One against one, or pairs
option-dots-seats-about = How many play; more than two under classic rules
option-mode = Mode
option-mode-about = The deck, the manilhas and the stakes
option-reraise = Reraise
option-reraise-about = Whether a raise may be answered with a higher one
option-ferro = Ferro
option-ferro-about = Whether cards are seen when both sides are on eleven
option-variant = Variant
option-variant-about = The board, and how pieces move and capture
option-draws = Draws
option-draws-about = Whose draw rules apply: the variant's own, a federation's, or only repetition
option-start = Start
option-start-about = The dots that stand at the start
option-komi = Komi
option-komi-about = Points given to the second seat, in steps of 0.5
option-base-dot = Base dot
option-base-dot-about = The points for capturing a dot that has formed a base
option-lost-dot = Lost dot
option-lost-dot-about = The points taken off for each of one's own dots lost
option-book = Book
option-book-about = Play from the opening book
option-learn = Learn
option-learn-about = Learn from its games, and avoid the moves that lost
option-eval = Eval
option-gomoku-eval-about = The evaluation: Planète H's, or that of Caro on Android
option-draughts-eval-about = The evaluation: the pieces alone, or the fitted patterns of master
option-near = Near
option-near-about = Try only points within this many cells of a stone
option-style = Style
option-style-about = Intermediate bluffs; advanced also feigns weakness and raises back
option-set = Set
option-set-about = The built-in templates to play by

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = On
choice-off = Off
choice-freestyle = Freestyle
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro-exact
choice-renju = Renju
choice-open = Open
choice-blocks = Blocks
choice-wins = Wins
choice-fails = Fails
choice-free = Free
choice-swap2 = Swap2
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Seen
choice-blind = Blind
choice-brazilian = Brazilian
choice-international = International
choice-russian = Russian
choice-english = English
choice-own = As in the variant
choice-cbjd = Brazilian (CBJD)
choice-fmjd64 = Russian (FMJD-64)
choice-fmjd = International (FMJD)
choice-wcdf = English (WCDF)
choice-none = Repetition only
choice-rules-classic = Classic
choice-rules-russian = Russian
choice-rules-polish = Polish
choice-empty = Empty
choice-cross = Cross
choice-double-cross = Double-cross
choice-four-crosses = Four-crosses
choice-table = Table
choice-groups = Groups
choice-squares = Squares
choice-material = Material
choice-patterns = Patterns
choice-basic = Basic
choice-intermediate = Intermediate
choice-advanced = Advanced
choice-learned = Learned
choice-classic = Classic

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Master
player-master-about = The strongest engine
player-truco-master-about = The strongest player: close to unbeatable in two-seat Paulista
player-level1 = Level 1
player-level1-about = Has just learned the rules
player-level2 = Level 2
player-level2-about = A beginner
player-level3 = Level 3
player-level3-about = Plays now and then
player-level4 = Level 4
player-level4-about = Plays often
player-level5 = Level 5
player-level5-about = A keen player
player-level6 = Level 6
player-level6-about = A strong player
player-level7 = Level 7
player-level7-about = The last step before master
player-adaptive = Adaptive
player-adaptive-about = Master, leaning on what it has seen of this opponent
player-fuzzy = Fuzzy
player-fuzzy-about = Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand
player-genetic = Genetic
player-genetic-about = Textbook alpha-beta with evolved weights
player-templates = Templates
player-templates-about = Pictures of good shapes, and a short alpha-beta
player-alphabeta = Alphabeta
player-alphabeta-about = Textbook alpha-beta with iterative deepening
player-minimax = Minimax
player-minimax-about = Textbook minimax
player-dots-minimax-about = Textbook minimax on captured dots
player-mcts = Mcts
player-mcts-about = Monte Carlo tree search
player-truco-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-random = Random
player-random-about = Any legal move

## The server's catalog: a bot that its owner has added

own-bot = A bot of this server's own

## Settings

settings-title = Settings
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-sound = Sound
settings-on = On
settings-off = Off

## Levels

ladder-level-of = Level: { $game }
ladder-try = Try { $level }

## What only screen readers say

announce-new-game = A new game begins
announce-back-to = Back to the position after move { $move }
announce-back-to-start = Back to the start
announce-played = { $name } played { $move }
announce-empty = { $point }: empty
announce-placed = { $name } played { $colour } on { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moved from { $from } to { $to }
announce-jumped = { $name } jumped from { $from } to { $to }, capturing on { $squares }
announce-crowned = The man on { $square } is now a king
announce-captured = { $name } made a capture. The score is { $score }
announce-dot = { $point }: dot of { $name }
announce-captured-dot = { $point }: captured dot of { $name }
announce-in-base = { $point }: inside a base of { $name }
announce-chain-at = The chain is now at { $point }
announce-chain-closed = The chain is closed
announce-vira = The vira is the { $card }
announce-dealt = Your cards are: { $cards }

## The analysis board

analysis-title = Analysis
analysis-game = Game
analysis-from-the-start = From the start
analysis-set-up = Set up a position
analysis-paste = Paste a record, a position or moves
analysis-open = Open
analysis-open-file = Open a file…
analysis-reading = Reading…
analysis-unreadable = That file could not be read.
analysis-too-large = A file here may have up to { $megabytes } MB. The command line reads larger ones.
analysis-found = Games: { $found } of { $all }
analysis-player = Player
analysis-event = Event
analysis-won = Winner: { $name }
analysis-plies =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
analysis-open-game = Open game { $number }
analysis-more = More games
analysis-recent = Kept in this browser
analysis-remove-title = Remove this analysis?
analysis-remove-warning = Its moves, variations and review will be lost from this browser.
analysis-pieces = Pieces
analysis-clear = Clear
analysis-to-move = To move
analysis-edit-help = Choose a piece, and tap the board. Tap it again to take it off.
# The two sides in draughts.
analysis-white = White
analysis-black = Black
analysis-analyse = Analyse
analysis-engine = Engine
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-best-lines = Best lines
# What a move is proven to do.
analysis-loses = Loses
analysis-draws = Draws
analysis-wins = Wins
analysis-often = played { $share } of the time
analysis-moves = Moves
analysis-no-moves = Make a move for either side. Arrow keys go back and forth.
analysis-play-on = Play from here
analysis-edit = Edit position
analysis-make-main = Make main line
analysis-prune = Delete from here
analysis-undo-prune = Undo delete
analysis-unstored = This browser cannot keep this work: it is full, or set not to, or the work is too large. A reload will lose it.
analysis-share = Share and export
analysis-share-help = The link holds this position and its line. A file holds the variations and the review too.
analysis-lossy = Variations, comments, names and the review are left out of: { $formats }.
analysis-left-ending = The main line no longer ends where the game did, so files leave out its result.

## The analysis board: Truco

analysis-truco-deal = Deal
analysis-truco-blind-card = Card { $place }
analysis-truco-points = Points: { $team }
analysis-truco-leads = Who leads
analysis-truco-your-seat = Your seat
analysis-truco-pick-partners = Pick your partner's cards.
analysis-truco-pick-vira = Pick the vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Pick your last card.
       *[other] Pick your { $left } cards.
    }
analysis-truco-what-did = What did { $name } do?
analysis-truco-likely = { $name } may hold

## The review of a game

review-title = Review
review-reviewing = Reviewing
review-game = Game
review-graph = Win chance: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-unjudged = No move is judged. A decision can be judged only if it was a choice, and the cards that it was made with are known.
review-luck = Skill and luck, in points of win chance
review-decisions = Skill: lost by decisions
review-deals = Luck: own cards
review-rest = Luck: hidden cards, and the others' play
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
# $fault is one of the three above. $best and $played are win chances.
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: loses 1 point
       *[other] { $fault }: loses { $count } points
    }
# A move follows each of the next two.
review-better = Better:
review-asked = Find a better move than this:
review-retry = Try again
review-judging = Let me see…
review-good = Yes, that is a good move!
review-bad = There is better than that.
review-other = The engine found another move.
review-next-slip = Next
review-reveal = Show me
review-done = Done

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Rules
rules-title = How to play { $game }
rules-wins = This wins
rules-fails = This does not win
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-captures = This captures
rules-misses = This does not capture
rules-goal = The goal
rules-turn = A turn
rules-edge = The edge

## How to play: Truco

rules-truco-target = Be the first to { $points } points.
rules-truco-tricks = You get three cards. Everyone plays one, and the best takes the trick and starts the next. Two tricks win the hand.
rules-truco-pairs = Your partner sits opposite.
rules-truco-alt-trick = A 2 beats a king
rules-truco-order = The cards
rules-truco-weakest-first = From weakest to strongest: { $ranks }.
rules-truco-any-card = Play any card: you need not follow suit.
rules-truco-alt-order = One card of each rank, in order
rules-truco-by-vira = One card, the vira, is turned up. The four cards of the next rank beat all others.
rules-truco-wrap-to-fours = After 3 comes 4.
rules-truco-wrap-to-queens = After 3 comes Q.
rules-truco-suit-order = Diamonds are weakest, then spades, hearts and clubs, the zap.
rules-truco-fixed-manilhas = Four cards beat all others.
rules-truco-fixed-order = The 7 of diamonds is weakest, then the ace of spades, the 7 of hearts and the 4 of clubs, the zap.
rules-truco-alt-vira = A king is turned up, so the aces are manilhas
rules-truco-alt-fixed = The four manilhas, in order
rules-truco-ties = Ties
rules-truco-tie = If both sides’ best cards are equal, the trick is tied.
rules-truco-after-tie = The earliest trick with a winner then decides the hand. Three ties score nothing.
rules-truco-alt-tie = Two 3s of different suits tie
rules-truco-truco = Truco!
rules-truco-call = A hand is worth { $plain }. On your turn, call Truco to play for { $raised }, even as a bluff.
rules-truco-answer = The other side accepts, or folds and gives you the old stake.
rules-truco-answer-or-raise = The other side accepts, raises back, or folds and gives you the old stake.
rules-truco-alternate = No side raises twice in a row.
rules-truco-one-yes = A pair folds only if both do.
rules-truco-alt-stakes = The stakes: { $stakes }
rules-truco-face-down = Face down
rules-truco-hide = After the first trick you may play a card face down. It loses to any face-up card.
rules-truco-one-hides = Only one partner may do so in a trick.
rules-truco-alt-face-down = A face-down card loses to a queen
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = A side on { $score } looks at its cards, then plays for { $raised } or folds and gives away { $plain }.
rules-truco-partners-look = Partners see each other’s cards.
rules-truco-no-raising = Nobody may raise.
rules-truco-alt-score = A score of { $first } to { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = With both sides on { $score }, one hand decides, with no raising.
rules-truco-blind = Nobody sees a card until it is played.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Be the first to get five pieces in a row: across, down or on a slant.
rules-gomoku-five-beats-bans = Three kinds of move are forbidden to { $side }, unless they make exactly five.
rules-gomoku-alt-five = Five pieces in a slanting row
rules-gomoku-starts = { $side } starts.
rules-gomoku-place = Take turns to put a piece on any free place of the { $width }×{ $height } board.
rules-gomoku-full = A full board is a draw.
rules-gomoku-alt-turn = A third piece is put beside two others
rules-gomoku-swap2 = A fair start: Swap2
rules-gomoku-lay-three = The first player lays three pieces: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = The second picks a side, or lays two more and lets the first pick.
rules-gomoku-moves-next = Then { $side } moves.
rules-gomoku-alt-swap2 = Two pieces of one side, and one of the other
rules-gomoku-blocked = Blocked ends
rules-gomoku-blocked-fails = Five with an enemy piece at both ends does not win. One free end is enough.
rules-gomoku-alt-both-ends = Five, blocked at both ends
rules-gomoku-alt-one-end = Five, blocked at one end
rules-gomoku-edge-open = The edge of the board does not block a row.
rules-gomoku-edge-blocks = The edge of the board blocks a row, as an enemy piece does.
rules-gomoku-alt-edge = Five between the edge and an enemy piece
rules-gomoku-six = Six or more
rules-gomoku-six-wins = A longer row wins too.
rules-gomoku-six-fails = A longer row does not win. It must be exactly five.
rules-gomoku-six-always-wins = A longer row wins, even with both ends blocked.
rules-gomoku-six-wins-unblocked = A longer row wins too, unless both ends are blocked.
rules-gomoku-no-six = { $side } may not make a row of six or more.
rules-gomoku-free-side = { $side } may play anywhere, and wins with a longer row too.
rules-gomoku-alt-six = Six in a row
rules-gomoku-alt-six-blocked = Six, blocked at both ends
rules-gomoku-alt-six-for = A move that makes six for { $side }
rules-gomoku-threes = Two threes
rules-gomoku-no-threes = { $side } may not make two open threes with one move.
rules-gomoku-open-three = An open three can grow into four with room to win at both ends.
rules-gomoku-alt-threes = The place where two open threes would cross
rules-gomoku-fours = Two fours
rules-gomoku-no-fours = { $side } may not make two fours with one move.
rules-gomoku-four = A four is one move away from five.
rules-gomoku-alt-fours = The place where two fours would cross

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture all the enemy pieces, or leave them with no move.
rules-draughts-white-starts = White starts.
rules-draughts-black-starts = Black starts.
rules-draughts-alt-start = The start, on the dark squares of the { $side }×{ $side } board
rules-draughts-step = Move one piece. A plain piece, a man, steps one square forwards on a slant.
rules-draughts-alt-forwards = A man steps forwards
rules-draughts-alt-backwards = A man steps backwards
rules-draughts-capturing = Capturing
rules-draughts-jump = Jump over an enemy piece to the free square behind it.
rules-draughts-must-capture = If you can capture, you must, and keep jumping while you can.
rules-draughts-alt-both-jumps = A man jumps two pieces in one move
rules-draughts-alt-halfway = The man stops after the first jump
rules-draughts-backwards = Backwards
rules-draughts-also-backwards = A man captures backwards too.
rules-draughts-only-forwards = A man never captures backwards.
rules-draughts-alt-jump-back = A man jumps backwards
rules-draughts-choice = Which capture?
rules-draughts-take-most = You must take the most pieces. A king counts the same as a man.
rules-draughts-take-any = Choose any capture, even a smaller one.
rules-draughts-alt-takes-two = A man could take one piece or two, and takes two
rules-draughts-alt-takes-one = The man takes only one
rules-draughts-kings = Kings
rules-draughts-crowning = A man that stops on the far row becomes a king.
rules-draughts-kings-fly = A king slides any distance on a slant, backwards too, and captures from afar.
rules-draughts-kings-step = A king steps and jumps like a man, but backwards too.
rules-draughts-alt-flight = A king slides four squares
rules-draughts-alt-swoop = A king jumps a distant piece
rules-draughts-alt-king-step = A king steps backwards
rules-draughts-far-row = Jumping to the far row
rules-draughts-stays-man = A man that can jump on from there must do so, and stays a man.
rules-draughts-goes-on-as-king = The man is crowned at once, and goes on capturing as a king.
rules-draughts-crowned-and-stops = The man is crowned, and its move ends there.
rules-draughts-alt-stays-man = A man jumps to the far row and out again, uncrowned
rules-draughts-alt-goes-on-as-king = A man jumps to the far row, then takes a distant piece as a king
rules-draughts-alt-stops = A man jumps to the far row and stops, crowned, beside another enemy
rules-draughts-draws = Draws
rules-draughts-repetition = The same position three times is a draw.
rules-draughts-king-moves = Kings alone moving for { $moves } moves each, with no capture, is a draw.
rules-draughts-endings = Once both sides have a king, these must be won in time:
rules-draughts-two-against-one = One or two pieces against one: { $moves } moves
rules-draughts-two-against-two = Two kings against two pieces: { $moves } moves
rules-draughts-three-against-one = Three pieces against one: { $moves } moves
rules-draughts-long-diagonal = Three against one on the long diagonal: { $moves } moves
rules-draughts-three-kings = Three or more kings against one: { $moves } moves
rules-draughts-few-pieces = With no capture or crowning: { $five } moves for 4–5 pieces in all, { $seven } for 6–7

## How to play: Dots

rules-dots-most-points = Each dot that you capture is a point, and the most points win.
rules-dots-base-dot = A dot that was part of a capturing loop is worth { $points }.
rules-dots-lost-dot = Each dot that you lose costs you { $points }.
rules-dots-komi = The second player starts with a score of { $points }.
rules-dots-ends = Play until the sheet is full, or all agree to stop and count.
rules-dots-alt-goal = A loop with three enemy dots inside
rules-dots-place = Take turns to put a dot on any free crossing of the { $width }×{ $height } sheet.
rules-dots-head-start = These dots are there from the start.
rules-dots-all-prey = Every other colour is an enemy.
rules-dots-alt-first-dot = One dot, where two lines cross
rules-dots-alt-start = The starting dots, in squares of mixed colours
rules-dots-capturing = Capturing
rules-dots-surround = Surround enemy dots with a loop of your own, joined across, down or on a slant.
rules-dots-at-once = It captures at once.
rules-dots-when-you-choose = You draw it yourself, on that turn or a later one.
rules-dots-closed-for-good = Nobody plays inside it again.
rules-dots-alt-closed = Four dots closed round an enemy dot
rules-dots-alt-gap = A loop with a gap
rules-dots-edge-is-safe = The edge is no wall. A dot on it, or joined to it across or down, is safe for good.
rules-dots-alt-edge = Two dots hemmed in against the edge
rules-dots-trap = Traps
rules-dots-trap-closes = An empty loop scores nothing. But an enemy dot put inside is captured, unless that move captures too.
rules-dots-alt-trap = A dot enters an empty loop, and is captured
rules-dots-pools = Pools
rules-dots-pools-count = When you stop and count, loops that were never drawn capture too.
rules-dots-halves = Each free crossing in such a pool is worth half a point.
rules-dots-alt-pool = A pool with two free crossings, worth one point
rules-dots-rescue = Rescue
rules-dots-go-free = Surround an enemy loop: its dots are captured, and yours inside go free.
rules-dots-alt-rescue = A loop round a smaller enemy loop and its prisoner
rules-dots-grounding = Grounding
rules-dots-may-ground = When far ahead, end the game: ground instead of moving.
rules-dots-grounding-cost = Your dots that are not joined to the edge count as captured, and their prisoners go free.
rules-dots-alt-grounding = Four dots are joined to the edge, and two loose ones would be lost

## An error that has only English words

error-untranslated = { $error }

## Errors: their parts. See docs/languages.md.

error-within = { $what }: { $why }
error-game = game { $number }
error-line = line { $line }
error-column = line { $line }, column { $column }
error-move = move { $number } ({ $mv })
error-choose-from = { $why }; choose from: { $choices }
error-white = White
error-black = Black
error-resignation = resignation
error-time = time
error-agreement = agreement
error-forfeit = forfeit

## Errors: the server and its tables

error-not-now = that cannot be done now
error-too-many = that is too many at once; wait a moment
error-no-such-game = there is no such game
error-unreadable-game = the game could not be read
error-table-stopped = this table has stopped
error-table-not-opened = the table could not be opened
error-tables-in-use = all { $most } tables are in use; try again later
error-database-stopped = the database has stopped
error-disk-full = the server's disk is full, so nothing more can be stored
error-disk-failing = the server's disk is failing or full
error-database-damaged = the database is damaged ({ $detail })
error-database-locked = the database cannot be opened for writing
error-database-failed = the database failed ({ $detail })
error-not-a-request = not a request ({ $detail }); reload the page
error-hello-first = say hello first; reload the page
error-no-such-code = no table is waiting for players under that code
error-join-first = join a table first
error-not-explained = only an engine's move in a finished hand can be opened
error-table-damaged = the stored table is damaged: { $why }
error-table-misfit = its seats do not fit its game
error-table-newer = the stored table is of version { $version }, which needs a newer Folkplay
error-seat-taken = that seat is taken
error-thinking-time = the thinking time is from { $least } to { $most } ms
error-clock = a clock is from { $least } to { $most } ms
error-increment = the increment is from { $least } to { $most } ms
error-seat-count = this game has { $wanted } seats, not { $given }
error-one-screen = a table for one screen has no open seats
error-mid-game = only a table for one screen can start in mid-game
error-too-much = that is too much to send now; try again, or with a smaller file
error-analysis-failed = the analysis has failed
error-most-moves = a game here may have up to { $most } moves
error-main-line = a game's main line may have { $most } moves at most
error-quota = written out in full, the games take over { $megabytes } MB and { $times } times the file's size; split it
error-sgf-nested = variations of variations may go { $most } deep at most
error-sgf-parts = a game may have { $most } properties and variations at most
error-name-length = a name must be 1 to { $most } characters on one line
error-message-length = a message must be 1 to { $most } characters on one line

## Errors: games, options and turns

error-unknown-game = unknown game { $text }
error-unknown-player = unknown player { $text }
error-unknown-player-of = unknown { $game } player { $text }
error-unknown-format = unknown { $game } format { $text }
error-unknown-option = unknown { $game } option { $text }
error-no-choices = { $why }; there are none
error-unknown-value = unknown value for { $option }: { $text }
error-number = { $option } is { $value }; give a number from { $least } to { $most }
error-option-empty = the option { $text } has no value; write name:key=value,key=value
error-option-twice = the option { $text } is given twice
error-option-extra = the option { $text } is one too many
error-board-limit = a board of { $size } is past the limit; each side is from { $least } to { $most }
error-not-a-size = { $text } is not a size; write 15, or WIDTHxHEIGHT with each side from { $least } to { $most }
error-off-board = { $point } is off the board, which runs from 0,0 to { $last }
error-off-board-from-1 = { $point } is off the board, which runs from 1,1 to { $last }
error-off-board-from-a1 = { $point } is off the board, which runs from a1 to { $last }
error-not-a-point = { $text } is not a point; write x,y as in 7,7, or h8
error-for-another = seat { $seat } cannot move for seat { $other }
error-over = the game is already over
error-ended = the game has ended by { $what }
error-no-such-winner = the winner is side { $side }, which this game lacks
error-deal-due = a deal is due
error-deal-due-first = a deal is due, so no seat can move
error-turn = it is the turn of seat { $due }, not { $seat }
error-turn-of-two = it is the turn of seat { $due } or { $other }, not { $seat }
error-not-a-seat = { $text } is not a seat; they are 1 to { $seats }
error-no-move = this seat has no move to make
error-other-game = this player is for another game
error-no-passing = there is no passing

## Errors: files

error-no-such-file = there is no such file
error-file-large = the file is over { $size } MB; split it
error-file-long = the file has over { $most } games; split it
error-most-games = a file here may hold up to { $most } games
error-file-damaged = the file came damaged
error-file-binary = the file is binary, not text
error-file-empty = the file is empty; it should be one of: { $formats }
error-file-unknown = the file holds no game in a known format; it should be one of: { $formats }
error-file-no-game = the file holds no game
error-not-a-record = not a record: { $why }
error-record-newer = the record is of version { $version }, which needs a newer Folkplay
error-sgf-tag = SGF cannot hold a tag named { $text }
error-pdn-tag = PDN cannot hold a tag named { $text }
error-sgf-point = { $text } is not a point; write two letters, as in cd
error-sgf-game = GM { $number } is not { $what }, which is GM[{ $proper }]
error-five-in-a-row = five in a row
error-sgf-deep = variations nest more than { $most } deep
error-sgf-too-deep = the variations nest more than { $most } deep
error-sgf-open-tree = this '(' is never closed with ')'
error-sgf-open-value = this '[' is never closed with ']'
error-sgf-expected = expected '(' or ')', found { $text }
error-sgf-expected-more = expected ';', a property, '(' or ')', found { $text }
error-sgf-value = { $text } needs a value in [brackets]

## Errors: five in a row

error-gomoku-taken = { $point } is taken; choose an empty point
error-gomoku-no-choice = { $choice } is a choice of opening=swap2, and none is due; play a point
error-gomoku-choose = a colour is to be chosen; say { $one } or { $other }
error-gomoku-choose-of-three = a colour is to be chosen; say { $one } or { $other } or { $third }
error-gomoku-forbidden = { $point } is forbidden to Black ({ $what }); choose another point
error-gomoku-overline = overline
error-gomoku-double-four = double four
error-gomoku-double-three = double three
error-gomoku-both-win = both sides have a winning row
error-gomoku-position = a position is rows of 0, N and B joined by /, as in 00N00/00B00/...
error-gomoku-rows = the grid has { $rows } rows, not { $height }
error-gomoku-cells = row { $row } of the grid has { $cells } cells, not { $width }
error-gomoku-cell = row { $row } of the grid has { $text }; write 0 (empty), N (black) or B (white)
error-gomoku-side = { $text } is not a side to move; write N or B
error-gomoku-grid-mover = a grid cannot say that { $what } is to move; convert to sgf
# The five after these two are their $whatFormat and $what.
error-gomoku-cannot-hold = { $format } cannot hold { $what }; convert to sgf
error-gomoku-pos-string = a pos string
error-gomoku-pos-cannot-hold = a pos string cannot hold { $what }; convert to sgf
error-gomoku-opening-list = an opening list
error-gomoku-set-up = a set-up position
error-gomoku-swap2 = the choices of Swap2
error-gomoku-no-moves = a game with no moves
error-gomoku-far-column = a move past the 26th column
error-gomoku-offsets = { $text } is not a list of dx,dy pairs
error-gomoku-offsets-misfit = { $text } does not fit a board of size { $size }
error-gomoku-offsets-short = an opening list needs two moves or more; convert to sgf
error-gomoku-psq-move = { $text } is not a move; write x,y,ms
error-gomoku-late-set-up = set-up stones must come before the first move
error-gomoku-twice = { $what } moves twice, but there is no passing; { $due } is due

## Errors: draughts

error-draughts-not-a-move = { $text } is not a move; write one like 22-18, c3-d4 or 13x15
error-draughts-not-a-square = { $text } is not a dark square; write 1 to { $last }, or a name like c3
error-draughts-several = several captures fit; write the route: { $routes }
error-draughts-no-piece = { $what } has no piece on { $square }
error-draughts-cannot-go = the piece on { $from } cannot go to { $to }
error-draughts-wrong-way = the capture does not go that way
error-draughts-most = the capture that takes the most, { $most } pieces, is compulsory
error-draughts-go-on = the capture must go on from { $square }
error-draughts-compulsory = a capture is compulsory
error-draughts-uncrowned = { $what }'s man on { $square } is on its crowning row; make it a king
error-draughts-no-pieces = the position has no pieces
error-draughts-fen-part = { $text } has no place in a FEN; write one like { $example }
error-draughts-two-pieces = { $square } holds two pieces
error-draughts-range = the range { $text } runs backwards
error-draughts-position = { $text } is not a position; write a FEN such as W:W21,K22:B1,2, or { $count } letters of P, D, p, d and -
error-draughts-which-variant = it states no GameType, and fits several variants: { $variants }; name the GAME, as in draughts:variant={ $example }
error-draughts-no-variant = it fits no variant; as { $variant } draughts
error-draughts-unsupported = { $what } is not supported; Folkplay plays 20 (International), 21 (English), 25 (Russian) and 26 (Brazilian)
error-draughts-variant = the variant { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = { $kind } draughts (GameType { $number })
error-draughts-open-variation = a variation is not closed; add its )
error-draughts-open-comment = a comment is not closed; add its { "}" }
error-draughts-stray-bracket = a ) closes no variation
error-draughts-tags = a game may have { $most } tags at most
error-draughts-words = a game may have { $most } words at most
error-draughts-deep = variations may nest { $most } deep at most
error-draughts-not-a-position = a position holds no moves and no other game; read it as a file
error-draughts-other-variant = the position is of { $stated } draughts, not { $variant }; name the GAME, as in draughts:variant={ $wanted }
error-draughts-no-fen = the position has no FEN tag
error-draughts-not-a-tag = { $text } is not a tag; write [Name "value"]

## Errors: Dots

error-dots-taken = { $point } is taken; choose a free point
error-dots-in-base = { $point } lies in a base; choose a free point
error-dots-counted = the game is counted only when all agree to stop
error-dots-no-chains = { $rules } rules capture by themselves; write no chain
error-dots-no-grounding = { $rules } rules have no grounding; rules=russian does
error-dots-after-ground = nothing may follow ground
error-dots-chain-short = a chain needs at least four dots
error-dots-chain-twice = the chain passes through { $point } twice
error-dots-chain-jumps = the chain jumps from { $from } to { $to }, which are not neighbours
error-dots-chain-crosses = the chain crosses itself between { $from } and { $to }
error-dots-chain-dead = the chain needs a live dot on { $point }
error-dots-chain-colours = the chain has two colours: the dots on { $one } and { $other } differ
error-dots-chain-empty = the chain surrounds no enemy dot to capture
error-dots-chain-owner = only the owner of a chain may declare it
error-dots-chain-shares = a chain may share only one dot with an older base inside it
error-dots-not-a-chain = { $text } is not a chain; write two letters a dot
error-dots-komi = komi is { $komi }; give a multiple of 0.5 from { $least } to { $most }
error-dots-km = KM is { $komi }; write a multiple of 0.5 from { $least } to { $most }
error-dots-for-two = { $rules } rules are for two; { $seats } seats need rules=classic
error-dots-start = start={ $start } does not fit a board of { $size }
error-dots-not-sgf = { $text } is not SGF; write set-up text such as { $example }
error-dots-has-moves = a position holds no moves; write set-up text such as { $example }
error-dots-colour = { $text } is not B or W
error-dots-set-up-twice = { $point } is set up twice
error-dots-late-set-up = set-up dots must come before the first move
error-dots-erased = AE takes dots away, but a dot never leaves
error-dots-undeclared = { $rules } rules capture by themselves, and make no base of the chain from { $point }; declared captures need RU[polish], or rules=polish for a file with no RU
error-dots-pools-twice = these pools are listed twice
error-dots-pools = pools are chains, each after a full stop
error-dots-pool-colour = the pool from { $point } is of the other colour
error-dots-two-colours = SGF has two colours; write { $seats } seats as json
# The five after this one are its $what.
error-dots-unplayed = Folkplay does not play { $rule }, where { $what }
error-dots-penalised = enclosing one's own dots is penalised
error-dots-area = area scores
error-dots-wall = the edge is a wall
error-dots-other-bases = bases form in another way
error-dots-house = an empty house becomes a base

## Errors: Truco

error-truco-not-a-card = { $text } is not a card; write a rank of 4567QJKA23 and a suit of o, e, c or p, as in 7e
error-truco-not-a-move = { $text } is not a move; write a card (7e, 7e-down, card1), raise, accept, fold or a deal
error-truco-position = { $text } is not a position; write two scores from 0 to 11 and the seat that leads (1 to { $seats }), as in 10-4/2
error-truco-deal = a deal is the vira, then three cards for each seat: { $example }
error-truco-deal-due = a deal is due, such as { $example }
error-truco-hands = a deal needs { $seats } hands, not { $given }
error-truco-vira-first = a { $mode } deal starts with the vira
error-truco-no-vira = { $mode } has no vira; write - in its place
error-truco-short-deck = the { $mode } deck has no { $card }, only Q J K A 2 3
error-truco-card-twice = { $card } is already in this deal, and the deck has one
error-truco-choose-from = { $why }; seat { $seat } may choose from: { $choices }
error-truco-no-raise = there is no raise to answer
error-truco-answer-first = an answer is due before any card
error-truco-blind-up = a blind hand is played face up
error-truco-blind-place = a blind hand is played by place
error-truco-not-held = { $card } is not in the hand
error-truco-played = card{ $place } has been played
error-truco-seen = that card is seen to be { $card }
error-truco-unseen = { $mv } only tells of a card unseen; name the card to play
error-truco-unjudged = the trick cannot be judged unless the deal names its face-up cards
error-truco-hand-not-over = the hand in play is not over
error-truco-eleven = nobody may raise while a side is one hand from winning
error-truco-no-reraise = raising back is switched off
error-truco-twelve = nothing is higher than twelve
error-truco-raise-twice = a side may not raise twice in a row
error-truco-first-up = the first trick is played face up
error-truco-one-down = only one partner may play face down in a trick
`),{language:xi}=xn,Si=function(e,t){let n=new br(e,{useIsolating:!1});n.addResource(bi),n.addResource(new vi(t),{allowOverrides:!0});let r=(e,t={})=>{let i=n.getMessage(e)?.value;if(!i)return;let a=`name`in t&&t.name===r(`you`)?`you`:`other`;return n.formatPattern(i,{who:a,...t},[])};return r}(xi,xn.source),M=(e,t)=>Si(e,t)??e,Ci=new Intl.NumberFormat(xi,{style:`percent`}),wi=new Intl.ListFormat(xi,{style:`short`}),Ti=(e,t)=>e.toLocaleString(xi,t),Ei=e=>Ci.format(e),ea=e=>wi.format(e),ta=e=>({names:ea(e),count:e.length}),N={brand:`Folkplay`,pageTitle:e=>e?`${e} · Folkplay`:`Folkplay`,tagline:M(`tagline`),reconnecting:M(`reconnecting`),movePending:M(`move-pending`),moveNotPlayed:M(`move-not-played`),loading:M(`loading`),saving:M(`saving`),unstored:M(`unstored`),unfetched:M(`unfetched`),crashed:M(`crashed`),close:M(`close`),remove:M(`remove`),keep:M(`keep`),lobby:M(`lobby`),pastGames:M(`past-games`),study:M(`take-part`),play:M(`play`),gameButton:(e,t)=>M(`game-button`,{label:e,game:t}),backTo:e=>M(`back-to`,{game:e}),options:M(`options`),theGame:M(`the-game`),whoPlays:M(`who-plays`),fineTuning:M(`fine-tuning`),seat:(e,...t)=>[M(`seat`,{seat:e}),...t].filter(Boolean).join(` · `),playedBy:M(`played-by`),person:M(`person`),openSeat:M(`open-seat`),access:M(`access`),accesses:{screen:M(`access-screen`),private:M(`access-private`),public:M(`access-public`)},accessHelp:{screen:M(`access-screen-help`),private:M(`access-private-help`),public:M(`access-public-help`)},clock:M(`clock`),noClock:M(`no-clock`),timeControl:({start_ms:e,increment_ms:t})=>M(`time-control`,{minutes:e/6e4,seconds:t/1e3}),name:M(`name`),yourName:M(`your-name`),you:M(`you`),player:e=>M(`numbered-player`,{seat:e}),thinkingTime:M(`thinking-time`),seconds:e=>M(`seconds`,{seconds:e/1e3}),pace:M(`pace`),paces:{relaxed:M(`pace-relaxed`),normal:M(`pace-normal`),brisk:M(`pace-brisk`),instant:M(`pace-instant`)},position:M(`position`),start:M(`start`),openTable:M(`open-table`),allGames:M(`all-games`),goneTitle:M(`gone-title`),goneWhy:M(`gone-why`),offers:{undo:M(`offer-undo`),hint:M(`offer-hint`),stop:M(`offer-stop`),resign:M(`offer-resign`),pause:M(`offer-pause`),resume:M(`offer-resume`),hurry:M(`offer-hurry`),rematch:M(`offer-rematch`)},nextMatch:M(`next-match`),count:M(`count`),accept:M(`accept`),decisionOf:e=>M(`decision-of`,{name:e}),confirmResign:(e,t)=>({title:M(`resign-title`,{name:e}),warning:M(`resign-warning`,{sides:t}),yes:M(`resign-yes`)}),confirmDraw:(e,t)=>({title:M(`draw-title`,{name:e}),warning:M(`draw-warning`,{other:t}),yes:M(`draw-yes`)}),confirmCount:(e,t)=>({title:M(`count-title`),warning:M(`count-warning`,{forecast:e,others:ea(t),people:t.length}),yes:t.length>0?M(`count-agree`):M(`count-offer`)}),stopOffers:{made:(e,t)=>M(`stop-made`,{...ta(e),stop:t}),pending:(e,t)=>M(`stop-pending`,{...ta(e),stop:t}),early:(e,t)=>M(`stop-early`,{...ta(e),stop:t}),declined:(e,t)=>M(`stop-declined`,{...ta(e),stop:t})},stop:e=>M(e?`stop-count`:`stop-draw`),wouldWin:(e,t)=>e===null?M(`would-win-you`,{lead:t??0}):M(`would-win`,{name:e,lead:t??0}),wouldDraw:M(`would-draw`),keepPlaying:M(`keep-playing`),history:M(`history`),clockOf:e=>M(`clock-of`,{name:e}),away:M(`away`),stoodIn:M(`stood-in`),member:(e,t)=>t?M(`with-stand-in`,{name:e}):e,tally:(e,t)=>M(`tally`,{wins:e.map(([e,t])=>`${e} ${t}`).join(` · `),draws:t}),progress:(e,t)=>e<t?M(`progress`,{done:e,goal:t}):M(`progress-done`,{done:e}),team:ea,yourTurn:M(`your-turn`),toPlay:e=>M(`to-play`,{name:e}),thinking:e=>M(`thinking`,{name:e}),paused:M(`paused`),seekingHint:M(`seeking-hint`),passTo:e=>M(`pass-to`,{name:e}),reveal:M(`reveal`),revealWhen:M(`reveal-when`),youWin:M(`you-win`),wins:(e,t)=>M(`wins`,{team:e,size:t}),draw:M(`draw`),reasons:{board:M(`reason-board`),resignation:M(`reason-resignation`),time:M(`reason-time`),agreement:M(`reason-agreement`),forfeit:M(`reason-forfeit`)},resigned:e=>M(`resigned`,{name:e}),first:M(`first`),previous:M(`previous`),next:M(`next`),last:M(`last`),ply:M(`ply`),plyOf:(e,t)=>`${e} / ${t}`,zoomIn:M(`zoom-in`),zoomOut:M(`zoom-out`),zoomFit:M(`zoom-fit`)},na=e=>e.charAt(0).toUpperCase()+e.slice(1),ra={away:`M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16`,back:`M14.5 5.5 8 12l6.5 6.5`,bot:`M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2`,chart:`M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3`,check:`m5 12.5 4.5 4.5L19 7.5`,clock:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2`,close:`M6 6l12 12M18 6 6 18`,copy:`M9 9h11v11H9ZM5 15H4V4h11v1`,download:`M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14`,equal:`M6 9h12M6 15h12`,eye:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0`,first:`M6 5.5v13M17.5 5.5 11 12l6.5 6.5`,fit:`M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5`,flip:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4`,ground:`M12 4v9M4 13h16M7.5 17h9M10.5 21h3`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4`,hurry:`M5 5.5 11.5 12 5 18.5M12.5 5.5 19 12l-6.5 6.5`,last:`M18 5.5v13M6.5 5.5 13 12l-6.5 6.5`,loop:`M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4`,minus:`M5 12h14`,next:`M9.5 5.5 16 12l-6.5 6.5`,options:`M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,pause:`M8 5v14M16 5v14`,pen:`m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4`,people:`M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2`,person:`M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0`,plus:`M5 12h14M12 5v14`,rematch:`M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5`,resign:`M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0`,resume:`M7 4.5v15L19 12Z`,rules:`M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13`,send:`M4 4.5 21 12 4 19.5 7 12ZM7 12h6`,settings:`M10.2 3h3.6l.5 2.6 2.1 1.2 2.5-.9 1.8 3.2-2 1.7v2.4l2 1.7-1.8 3.2-2.5-.9-2.1 1.2-.5 2.6h-3.6l-.5-2.6-2.1-1.2-2.5.9-1.8-3.2 2-1.7v-2.4l-2-1.7 1.8-3.2 2.5.9 2.1-1.2ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,stop:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6`,trophy:`M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8`,turn:`M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4`,undo:`M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3`};function P({name:e}){return k(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:k(`path`,{d:ra[e]})})}function ia({icon:e,label:t,look:n,off:r=!1,onClick:i}){return k(`button`,{class:`button ${n??``}`,autofocus:n===`primary`,"aria-label":t,title:t,"aria-disabled":r,onClick:r?void 0:i,children:k(P,{name:e})})}var aa=1.5;function oa({camera:e}){return k(`div`,{class:`zoom-buttons`,children:[{icon:`minus`,label:N.zoomOut,on:e.canZoomOut,run:()=>e.zoom(1/aa)},{icon:`plus`,label:N.zoomIn,on:e.canZoomIn,run:()=>e.zoom(aa)},{icon:`fit`,label:N.zoomFit,on:e.canZoomOut,run:e.fit}].map(({icon:e,label:t,on:n,run:r})=>k(ia,{icon:e,label:t,look:`bare`,off:!n,onClick:r},e))})}var sa=8,ca=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),la=(e,t)=>({x:(e.x+t.x)/2,y:(e.y+t.y)/2}),ua=class{pointers=new Map;tapping=!1;press(e,t){this.pointers.set(e,t),this.tapping=this.pointers.size===1}move(e,t){let n=this.pointers.get(e);if(!n||this.tapping&&ca(n,t)<sa)return null;this.tapping=!1,this.pointers.set(e,t);let r=[...this.pointers].find(([t])=>t!==e)?.[1];if(!r)return{from:n,to:t,factor:1};let i=ca(t,r)/Math.max(1,ca(n,r));return{from:la(n,r),to:la(t,r),factor:i}}release(e){let t=this.pointers.get(e);return this.pointers.delete(e),t&&this.tapping?t:null}},da=.002,fa=32;function pa(e){let{left:t,top:n}=e.currentTarget.getBoundingClientRect();return{x:e.clientX-t,y:e.clientY-n}}function ma(e){let{camera:t,label:n,keysHelp:r,onKeyDown:i,onTap:a,onHover:o,children:s}=e,[c]=E(()=>new ua),{x:l,y:u,width:d,height:f}=t.visible;return k(`div`,{ref:t.ref,class:`viewport`,role:`application`,"aria-label":r,tabIndex:0,"data-play":!0,onKeyDown:i,onPointerDown:e=>{e.button===0&&(e.currentTarget.setPointerCapture(e.pointerId),c.press(e.pointerId,pa(e)))},onPointerMove:e=>{let n=c.move(e.pointerId,pa(e));n&&t.drag(n.from,n.to,n.factor),e.pointerType===`mouse`&&o(n?null:pa(e))},onPointerUp:e=>{let t=c.release(e.pointerId);t&&a(t,e.pointerType!==`mouse`)},onPointerCancel:e=>c.release(e.pointerId),onPointerLeave:()=>o(null),onWheel:e=>{e.preventDefault();let n=e.deltaY*(e.deltaMode===0?1:fa);t.zoom(Math.exp(-n*da),pa(e))},children:k(`svg`,{role:`img`,"aria-label":n,viewBox:`${l} ${u} ${d} ${f}`,children:s})})}var ha={lines:[]},ga=ge(ha),_a=1.2,va=({width:e,height:t})=>({width:e-1+2*_a,height:t-1+2*_a});function ya(e){let[t=0,n=0]=e.split(`,`).map(Number);return{x:t,y:n}}var ba=({x:e,y:t})=>`${e},${t}`,xa=({width:e,height:t},{x:n,y:r})=>n>=0&&r>=0&&n<e&&r<t,Sa=ge(0),Ca=(e,{x:t,y:n})=>({x:t,y:e===0?n:e-n});function wa(){let e=it(Sa);return t=>Ca(e,t)}function Ta(e){let{x:t,y:n}=wa()(ya(e.move));return k(`g`,{class:e.class,"data-point":e.move,transform:`translate(${t},${n})`,children:e.children})}var Ea=e=>/^\d+,\d+/.exec(e??``)?.[0];function eo({move:e,kind:t,text:n}){let r=Ea(e);return r===void 0?null:k(Ta,{move:r,class:`advised ${t}`,children:[k(`circle`,{r:t===`then`?.3:.46}),k(`text`,{transform:`scale(0.01)`,children:n})]})}function to(){let{lines:e,wrong:t}=it(ga);return k(`g`,{"aria-hidden":`true`,children:[(e[0]?.moves.slice(1,5)??[]).map((e,t)=>k(eo,{move:e,kind:`then`,text:t+2},e)),e.map(({moves:e,value:t},n)=>k(eo,{move:e[0],kind:n===0?`best`:`other`,text:t===1?`★`:Math.min(99,Math.round(100*t))},n)),k(eo,{move:t,kind:`wrong`,text:`?`})]})}var no={board:(e,t)=>M(`board-size`,{width:e,height:t}),keys:M(`board-keys`),confirm:e=>M(`board-confirm`,{point:e}),hint:e=>M(`board-hint`,{move:e})};function ro({move:e,size:t}){let{x:n,y:r}=wa()(ya(e));return k(Ta,{move:e,class:`aim`,children:[k(`path`,{d:`M${-n-.5} 0h${t.width}M0 ${-r-.5}v${t.height}`}),k(`rect`,{x:-.55,y:-.55,width:1.1,height:1.1,rx:.2})]})}function io({size:e,aim:t,hinted:n,children:r}){return k(ma,{camera:t.camera,label:no.board(e.width,e.height),keysHelp:no.keys,...t.handlers,children:k(`g`,{transform:`translate(${_a} ${_a})`,children:k(Sa.Provider,{value:t.topRow,children:[r,k(to,{}),n&&k(Ta,{move:n,class:`hinted-point`,children:k(`circle`,{r:.4})}),t.aimed&&k(ro,{move:t.aimed,size:e})]})})})}var ao=`ground`,oo=e=>e.board;function so(e){let[t=``,...n]=e.split(`/`);return{head:t,point:t.includes(`,`)?t:null,chains:n.map(e=>e.split(`;`))}}var co=(e,t)=>[e,...t.map(e=>e.join(`;`))].join(`/`);function lo(e){let t=new Map;for(let{point:n,chains:r}of e.map(so))n!==null&&!t.get(n)?.length&&t.set(n,r);return t}var uo=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>e===`.`?[]:[{point:ba({x:n,y:t}),seat:Number(e)}])),fo=e=>uo(e.dots).map(t=>({...t,captured:!mo(e,t.point,t.seat)})),po=({loose:e,seat:t})=>uo(e).flatMap(e=>e.seat===t?[e.point]:[]);function mo({dots:e,holders:t},n,r){let{x:i,y:a}=ya(n);return[e,t].every(e=>e[a]?.[i]===String(r))}function ho(e){let{margin:t,ending:n}=oo(e);return e.seats.length===2&&(!e.result||n!==null)&&t!==0?Math.abs(t):null}var go=e=>M(`dots-given-up`,{count:e}),_o=e=>`${e<0?`−`:`+`} ${Ti(Math.abs(e))}`,vo=e=>e===0?``:` ${_o(e)}`,F={...no,subtitle:({rules:e=``})=>Si(`dots-rules-${e}`)??e,rules:{classic:M(`dots-classic`),russian:M(`dots-russian`),polish:M(`dots-polish`)},noMoves:{classic:M(`dots-no-moves-classic`),russian:M(`dots-no-moves-russian`),polish:M(`dots-no-moves-polish`)},positionHelp:M(`dots-position-help`),move:e=>Si(`dots-move-${e}`)??na(e),pen:e=>M(`dots-pen-${e}`),komi:vo,score:e=>e.join(` : `),lead:e=>M(`dots-lead`,{lead:e}),canCapture:M(`dots-can-capture`),capture:M(`dots-capture`),redraw:M(`dots-redraw`),decline:M(`dots-decline`),howToRedraw:M(`dots-how-to-redraw`),back:M(`dots-back`),cancel:M(`dots-cancel`),weighGrounding:M(`dots-weigh-grounding`),ground:M(`dots-ground`),groundingCost:(e,t)=>{let n={dots:go(e),margin:Math.abs(t)};return M(t===0?`dots-grounding-draws`:t>0?`dots-grounding-wins`:`dots-grounding-loses`,n)},hintGround:M(`dots-hint-ground`),grounded:(e,t)=>M(`dots-grounded`,{name:e,dots:go(t)}),offered:(e,t)=>M(`dots-offered`,{offer:e,forecast:t}),full:M(`dots-full`),counted:M(`dots-counted`),rounded:e=>M(`dots-rounded`,{name:e}),finalCount:M(`dots-final-count`),sum:(e,t,n)=>M(`dots-sum`,{captured:e,free:t,komi:vo(n),total:e+t/2+n})};function yo({table:e,play:t,entry:n}){let{draft:r}=n,i={label:F.cancel,icon:`close`,run:n.cancel},a={label:F.weighGrounding,icon:`ground`,run:n.weighGrounding},o=e.legal.includes(`ground`)?[a]:[];if(!r)return o;if(r.kind===`ground`)return[{...a,label:F.ground,primary:!0,run:()=>t(ao)},i];let{point:s,chains:c}=r,l={primary:!0,run:()=>t(co(s,c))},u={...l,label:F.capture,icon:`loop`};if(r.kind===`redrawn`){let e=c.length===0;return[{...u,off:e},{label:F.back,icon:`undo`,run:n.stepBack,off:e},i]}return c.length===0?[{...l,label:F.confirm(s),icon:`check`},...o]:[u,{label:F.redraw,icon:`pen`,run:()=>n.redraw(s)},{label:F.decline,icon:`check`,run:()=>t(s)}]}function bo(e){return yo(e).map(({label:t,icon:n,run:r,primary:i=!1,off:a})=>k(`button`,{class:A(`button`,{primary:i}),disabled:a,onClick:()=>{r(),e.entry.aim.camera.ref.current?.focus({preventScroll:!0})},children:[k(P,{name:n}),t]},t))}var xo=e=>Si(`gomoku-colour-${e.toLowerCase()}`)??e,I={...no,subtitle:({rules:e=``,edge:t,opening:n,"closed-overline":r})=>[r===`fails`?M(`gomoku-overline-fails`):Si(`gomoku-rules-${e}`)??e,...t===`blocks`?[M(`gomoku-edge-blocks`)]:[],...n===`swap2`?[`Swap2`]:[]].join(` · `),blockedEnds:M(`gomoku-blocked-ends`),lay:e=>M(`gomoku-lay`,{stones:e}),pick:e=>M(`gomoku-pick`,{colour:xo(e)}),chooseColour:`Swap2`,choose:e=>e?M(`gomoku-choose`,{colour:xo(e)}):M(`gomoku-add-two`),chose:(e,t)=>t?M(`gomoku-chose`,{name:e,colour:xo(t)}):M(`gomoku-chose-two`,{name:e}),forbidden:e=>M(`gomoku-forbidden`,{point:e}),failed:e=>M(`gomoku-failed-${e}`),laysThree:M(`gomoku-lays-three`),picksColour:M(`gomoku-picks-colour`),noMoves:M(`gomoku-no-moves`),positionHelp:M(`gomoku-position-help`)},L={newGame:M(`announce-new-game`),backTo:e=>M(`announce-back-to`,{move:e}),backToStart:M(`announce-back-to-start`),played:(e,t)=>M(`announce-played`,{name:e,move:t}),empty:e=>M(`announce-empty`,{point:e}),placed:(e,t,n)=>M(`announce-placed`,{name:e,colour:xo(t),point:n}),stone:(e,t)=>M(`announce-stone`,{point:e,colour:xo(t)}),moved:(e,t,n)=>M(`announce-moved`,{name:e,from:t,to:n}),jumped:(e,t,n,r)=>M(`announce-jumped`,{name:e,from:t,to:n,squares:r}),crowned:e=>M(`announce-crowned`,{square:e}),captured:(e,t)=>M(`announce-captured`,{name:e,score:t}),dot:(e,t)=>M(`announce-dot`,{point:e,name:t}),capturedDot:(e,t)=>M(`announce-captured-dot`,{point:e,name:t}),inBase:(e,t)=>M(`announce-in-base`,{point:e,name:t}),chainAt:e=>M(`announce-chain-at`,{point:e}),chainClosed:M(`announce-chain-closed`),vira:e=>M(`announce-vira`,{card:e}),dealt:e=>M(`announce-dealt`,{cards:e})},R=(e,t)=>e.seats[t-1]?.name??``,So=(e,t)=>e.seats[t-1]?.side??t,Co=(e,t)=>e.seats.filter(e=>e.side===t),wo=({moves:e,seats:t},n)=>e.some(({seat:e,stand_in:r})=>r&&t[(e??0)-1]===n);function To(e,t,n=e=>e.name){let r=Co(e,t).sort((e,t)=>Number(t.yours)-Number(e.yours));return N.team(r.map(n))}var Eo=e=>e.seats.filter(({yours:e})=>e),es=e=>[...new Set(e.seats.map(({side:e})=>e))];function ts(e){let[t,n]=Eo(e);return t&&!n?t.side:null}var ns=({room:e,seats:t})=>e?.proposal?.declined_by===null&&e.proposal.awaited.some(e=>t[e-1]?.yours);function rs(e){if(e.result)return``;if(e.paused)return N.paused;if(e.hinting)return N.seekingHint;if(e.stop){let t=e.seats.flatMap(({name:e,player:t})=>t===null?[]:[e]);return N.stopOffers[e.stop](t,N.stop(e.count!==null))}let t=e.seats[(e.viewer??0)-1]?.yours&&ts(e)!==null;if(e.legal.length>0&&t)return N.yourTurn;let n=e.turn.find(t=>t===e.viewer)??e.turn[0];if(n===void 0)return``;let r=e.seats[n-1];return(r?.player||r?.thinking?N.thinking:N.toPlay)(R(e,n))}function is(e,t){let n=e.count?.winner??null;return n===null?N.wouldDraw:N.wouldWin(n===ts(e)?null:To(e,n),t)}function as(e,{winner:t}){if(t===null)return N.draw;let n=Eo(e).some(t=>wo(e,t));if(t===ts(e)&&!n)return N.youWin;let r=To(e,t,t=>N.member(t.name,wo(e,t)));return N.wins(r,Co(e,t).length)}var os=(e,{reason:t})=>e.resigned===null?N.reasons[t]:N.resigned(R(e,e.resigned)),ss=e=>e.length>1&&e[0]===e.at(-1),cs=e=>e.find(e=>!ss(e))??[];function ls(e,t){let n=cs(e);if(t===n.at(-1))return us(e);let r=n.indexOf(t),i=r>0||r===0&&n.length<3;return[...e.filter(ss),i?n.slice(0,r+1):[...n,t]]}function us(e){let t=e.at(-1)?.slice(0,-1)??[];return[...e.slice(0,-1),...t.length>0?[t]:[]]}var ds=e=>e.replace(`,`,`, `),fs=(e,t)=>{let{bases:n,score:r}=oo(e),{seat:i,move:a=``}=e.moves[t]??{},{point:o}=so(a);if(!i||o===null)return[];let s={text:L.played(R(e,i),ds(o)),sound:`dot`},c=n.find(e=>e.ply===t+1);return c?[s,{text:L.captured(R(e,c.seat),F.score(r)),sound:`capture`}]:[s]};function ps(e,t){let{dots:n,holders:r}=oo(e),{x:i,y:a}=ya(t),[o,s]=[n,r].map(e=>Number(e[a]?.[i])),c=ds(t);return o?(o===s?L.dot:L.capturedDot)(c,R(e,o)):s?L.inBase(c,R(e,s)):L.empty(c)}var ms=[`M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0`,`M0-.31.31 0 0 .31-.31 0Z`,`M0-.31.3.22H-.3Z`,`M-.23-.23.23.23M.23-.23-.23.23`];function hs({seat:e}){return k(`path`,{class:`nib`,"data-pen":e,d:ms[e-1]})}function gs({seat:e}){return k(`svg`,{class:`dot-icon`,viewBox:`-0.4 -0.4 0.8 0.8`,"aria-hidden":`true`,children:k(hs,{seat:e})})}var _s=[45,-45,90,0];function vs({seat:e,chain:t,class:n}){let r=at(),i=t.join(` `);return k(`g`,{class:`loop ${n}`,"data-pen":e,children:[k(`pattern`,{id:r,width:.236,height:1,patternUnits:`userSpaceOnUse`,patternTransform:`rotate(${_s[e-1]??0})`,children:k(`rect`,{width:.05,height:1})}),k(`polygon`,{class:`shading`,points:i,fill:`url(#${r})`}),k(`polygon`,{class:`outline`,points:i})]})}function ys({seat:e,draft:t}){let n=t.kind===`dot`,r=n?t.chains:t.chains.filter(ss),i=n?[]:cs(t.chains);return k(`g`,{"data-pen":e,children:[r.map((t,n)=>k(vs,{seat:e,chain:t,class:`drafted`},n)),k(`polyline`,{class:`trace`,points:i.join(` `)}),[...new Set([...i.slice(0,1),...i.slice(-1)])].map(e=>k(Ta,{move:e,class:`trace-end`,children:k(`circle`,{r:.42})},e)),k(Ta,{move:t.point,class:n?`ghost`:`placed`,children:k(hs,{seat:e})})]})}function bs({table:e,entry:t}){let{count:n,grounding:r,ending:i}=oo(e),{draft:a,hovered:o,seat:s}=t,c=i===`agreed`||e.stop===`made`?n?.pools:[],l=(i===`grounded`||a?.kind===`ground`)&&r?po(r):[];return k(b,{children:[c?.map(({seat:e,chain:t},n)=>k(vs,{seat:e,chain:t,class:`pool`},n)),l.map(e=>k(Ta,{move:e,class:`loose`,children:k(`circle`,{r:.52})},e)),a&&a.kind!==`ground`&&k(ys,{seat:s,draft:a}),!a&&o!==null&&k(Ta,{move:o,class:`ghost`,children:k(hs,{seat:s})})]})}var xs=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).replaceAll(` `,`-`).toLowerCase(),Ss={title:e=>[`game-${xs(e)}`],summary:e=>[`game-${xs(e)}-summary`],option:e=>[`option-${e}`],optionAbout:(e,t)=>[`option-${e}-${t}-about`,`option-${t}-about`],choice:(e,t)=>[`choice-${e}-${t}`,`choice-${t}`],player:e=>[`player-${e}`],playerAbout:(e,t)=>[`player-${e}-${t}-about`,`player-${t}-about`]};function Cs({code:e,arguments:t},n){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`?i:Cs(i,n);return n(`error-${e}`,r)??e}var ws=`A bot of this server's own`,Ts=e=>e.map(e=>Si(e)).find(Boolean),Es={language:M(`language`),error:e=>na(Cs(e,Si)),title:e=>Ts(Ss.title(e))??e,summary:(e,t)=>Ts(Ss.summary(e))??t,option:e=>Ts(Ss.option(e))??na(e.replaceAll(`-`,` `)),optionAbout:(e,t,n)=>Ts(Ss.optionAbout(e,t))??n,choice:(e,t)=>Ts(Ss.choice(e,t))??(/^\d+\.\d+$/.test(t)?Ti(+t):na(t)),player:e=>Ts(Ss.player(e))??na(e),playerAbout:(e,t,n)=>n===ws?M(`own-bot`):Ts(Ss.playerAbout(e,t))??n};function ec(e,t){let n=Object.entries(t).map(e=>e.join(`=`));return n.length>0?`${e}:${n.join(`,`)}`:e}function tc(e){let[t=``,...n]=e.split(/[:,]/);return{name:t,options:Object.fromEntries(n.map(e=>e.split(`=`)))}}var nc=({name:e,game:t})=>ec(e,tc(t).options),rc=ge(!0),ic=ge(!1);function ac(e){let t=it(rc),n=rt(()=>performance.now(),[e]),r=rt(()=>t?null:performance.now(),[t]),[,i]=E({}),a=e.running?Math.max(0,(r??performance.now())-n):0,o=Math.max(0,e.ms-a);return D(()=>{if(!e.running||!t||o===0)return;let n=setTimeout(()=>i({}),o%1e3+1);return()=>clearTimeout(n)}),Math.ceil(o/1e3)}var oc=20;function sc({left:e,label:t}){let n=ac(e),r=it(rc);return k(`span`,{class:A(`clock`,{running:e.running&&r,frozen:!r,low:n<=oc}),role:`timer`,"aria-label":t,children:[Math.floor(n/60),`:`,String(n%60).padStart(2,`0`)]})}function cc({icon:e,label:t}){return k(`small`,{role:`img`,"aria-label":t,title:t,children:k(P,{name:e})})}function lc({table:e,seat:t,children:n}){let r=e.seats[t-1];if(!r)return null;let{name:i,player:a,thinking:o,side:s,presence:c,clock:l}=r,u=!e.result&&e.turn.includes(t);return k(`div`,{class:A(`nameplate`,{due:u,thinking:o}),"data-side":s,"aria-current":u,children:[n,k(`b`,{children:i}),a!==null&&k(`small`,{title:a,children:[k(P,{name:`bot`}),k(`span`,{children:Es.player(tc(a).name).toLowerCase()})]}),c.type===`away`&&k(cc,{icon:`away`,label:N.away}),c.type===`stood-in`&&k(cc,{icon:`bot`,label:N.stoodIn}),l&&k(sc,{left:l,label:N.clockOf(i)})]})}function uc({table:e,badge:t}){return k(`div`,{class:`rivals`,"data-seats":e.seats.length,children:e.seats.map((n,r)=>k(lc,{table:e,seat:r+1,children:t(r+1)},r))})}var dc=2,fc=(e,t)=>t===dc?oo(e).komi:0;function pc({table:e}){let{score:t}=oo(e);return k(uc,{table:e,badge:n=>k(b,{children:[k(gs,{seat:n}),k(`span`,{class:`captures`,"data-pen":n,children:[k(`strong`,{children:t[n-1]},t[n-1]),F.komi(fc(e,n))]})]})})}function mc({table:e}){let{count:t}=oo(e);return k(`ul`,{class:`final-count`,"aria-label":F.finalCount,children:t?.dots.map((n,r)=>k(`li`,{children:[k(gs,{seat:r+1}),k(`b`,{children:R(e,r+1)}),F.sum(n,t.free[r]??0,fc(e,r+1))]},r))})}var z=e=>Array.from({length:e},(e,t)=>t);function hc({size:e,columnLabel:t,rowLabel:n,children:r}){let i=wa(),a=(e,t)=>({x:10*e,y:10*i({x:e,y:t}).y});return k(b,{children:[k(`rect`,{class:`sheet`,x:-_a,y:-_a,rx:.25,...va(e)}),r,k(`g`,{class:`coordinates`,transform:`scale(0.1)`,children:[z(e.width).map(e=>k(`text`,{...a(e,-.84),children:t(e)},e)),z(e.height).map(e=>k(`text`,{...a(-.84,e),children:n(e)},e))]})]})}function gc({width:e,height:t}){let n=z(e).map(e=>`M${e} -0.5v${t}`),r=z(t).map(t=>`M-0.5 ${t}h${e}`);return k(b,{children:[k(`path`,{class:`ruling`,d:[...n,...r].join(``)}),k(`path`,{class:`margin-line`,d:`M0 0H${e-1}V${t-1}H0Z`})]})}function _c({board:e}){let{width:t,height:n,bases:r,last:i}=e;return k(b,{children:[k(hc,{size:e,columnLabel:String,rowLabel:String,children:k(gc,{width:t,height:n})}),r.map(({seat:e,chain:t,covered:n},r)=>k(vs,{seat:e,chain:t,class:A(`base`,{covered:n})},r)),i!==null&&k(Ta,{move:i,class:`last-move`,children:k(`circle`,{class:`last`,r:.55})}),fo(e).map(({point:e,seat:t,captured:n})=>k(Ta,{move:e,class:A(`dot`,{captured:n,latest:e===i}),children:k(hs,{seat:t})},e))]})}function vc(e){let{ending:t,grounding:n,count:r,margin:i,komi:a}=oo(e);if(t===`grounded`&&n)return F.grounded(R(e,n.seat),po(n).length);if(t!==`agreed`)return t===`full`?F.full:``;if(!r)return F.counted;let{dots:o,free:s}=r,c=i+a-(o[0]-o[1])-(s[0]-s[1])/2;return c===0?F.counted:F.rounded(R(e,c<0?1:2))}function yc(e,t){let{grounding:n}=oo(e);if(e.result)return vc(e);if(t?.kind===`ground`)return n?F.groundingCost(po(n).length,n.margin):``;if(t?.kind===`redrawn`)return F.howToRedraw;if(t&&t.chains.length>0)return F.canCapture;if(e.hint){let{point:t}=so(e.hint);return t===null?F.hintGround:F.hint(t)}return e.stop!==`made`||e.hinting?rs(e):F.offered(rs(e),is(e,ho(e)))}var bc=72,xc=(e,t,n)=>Math.min(Math.max(e,t),n),Sc=({view:e,world:t})=>Math.min(e.width/t.width,e.height/t.height),Cc=e=>Math.max(1,bc/Sc(e)),wc=(e,t)=>Sc(t)*e.zoom;function Tc(e,t){let n=wc(e,t),r=t.view.width/n,i=t.view.height/n;return{x:e.x-r/2,y:e.y-i/2,width:r,height:i}}function Ec(e,t,n){let{x:r,y:i}=Tc(e,t),a=wc(e,t);return{x:r+n.x/a,y:i+n.y/a}}function el(e,t){let n=xc(e.zoom,1,Cc(t)),r=Tc({...e,zoom:n},t),i=(e,t,n)=>t>=n?n/2:xc(e,t/2,n-t/2);return{zoom:n,x:i(e.x,r.width,t.world.width),y:i(e.y,r.height,t.world.height)}}function tl(e,t,n,r,i=1){let a=xc(e.zoom*i,1,Cc(t)),o=Ec(e,t,n),s=Ec({...e,zoom:a},t,r);return el({zoom:a,x:e.x+o.x-s.x,y:e.y+o.y-s.y},t)}function nl(e,t,n){let{width:r,height:i}=Tc(e,t);return Math.abs(n.x-e.x)<=(r-1)/2&&Math.abs(n.y-e.y)<=(i-1)/2?e:el({...e,...n},t)}function rl(e){let t=nt(null),[n,r]=E(e),[i,a]=E({x:0,y:0,zoom:1});O(()=>{let e=t.current;if(!e)return;let n=()=>{let{width:t,height:n}=e.getBoundingClientRect();t>0&&n>0&&r({width:t,height:n})},i=new ResizeObserver(n);return i.observe(e),n(),()=>i.disconnect()},[]);let o={view:n,world:e},s=el(i,o),c={x:n.width/2,y:n.height/2},l=e=>a(t=>e(el(t,o)));return{ref:t,visible:Tc(s,o),cellPx:wc(s,o),canZoomIn:s.zoom<Cc(o),canZoomOut:s.zoom>1,toWorld:e=>Ec(s,o,e),drag:(e,t,n)=>l(r=>tl(r,o,e,t,n)),zoom:(e,t=c)=>l(n=>tl(n,o,t,t,e)),fit:()=>l(e=>({...e,zoom:1})),show:e=>l(t=>nl(t,o,e))}}var il=36,al=16,ol=30,sl=5,cl={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function ll({table:e,size:t,countsUpwards:n,news:r,choose:i,describe:a}){let o=rl(va(t)),[s,c]=E(null),[l,u]=E(null),d=e.legal.length>0,f=n?t.height-1:0;function p(e){let{x:t,y:n}=Ca(f,e);o.show({x:t+_a,y:n+_a})}O(()=>c(null),[e.moves.length]),D(()=>{r!==null&&p(ya(r))},[r]);function m(e){let{x:n,y:r}=o.toWorld(e),i=Ca(f,{x:Math.round(n-_a),y:Math.round(r-_a)});return xa(t,i)?ba(i):null}function h(i,o=1){let l=s??r,{x:u,y:d}=l?ya(l):{x:t.width>>1,y:t.height>>1},f=(e,t)=>Math.max(0,Math.min(e,t-1)),m={x:f(u+i.x*o,t.width),y:f(d+i.y*(n?-o:o),t.height)};c(ba(m)),bt(a(e,ba(m))),p(m)}return{camera:o,topRow:f,aimed:d?s:null,hovered:l,clear:()=>c(null),handlers:{onTap:function(e,t){let n=d?m(e):null,r=!t||o.cellPx>=il?`sure`:`rough`;n!==null&&i(n,n===s?`confirmed`:r)||(c(n),t&&o.cellPx<al&&o.zoom(ol/o.cellPx,e))},onKeyDown:function(e){let{key:t,altKey:n,ctrlKey:r,metaKey:a,shiftKey:o}=e;if(!d||n||r||a)return;let l=cl[t];if(l)h(l,o?sl:1);else if(t===`Escape`)c(null);else if(t!==`Enter`&&t!==` `)return;else s===null?h({x:0,y:0}):i(s,`confirmed`);e.preventDefault()},onHover:e=>u(e&&m(e))}}}function ul({table:e,play:t}){let n=oo(e),r=e.turn[0]??1,i=rt(()=>lo(e.legal),[e.legal]),[a,o]=E(null);O(()=>o(null),[e.moves.length,e.result!==null]);function s(e){return a?.kind===`redrawn`?e===a.point||mo(n,e,r):i.has(e)}let c=e.hint===null?null:so(e.hint).point,l=ll({table:e,size:n,news:c??n.last,choose:function(e,n){if(a?.kind===`redrawn`)return s(e)&&o({...a,chains:ls(a.chains,e)}),!0;o(null);let r=i.get(e),c=a===null&&r?.length===0;return!r||n===`rough`||n===`sure`&&!c?!1:(t(co(e,r)),!0)},describe:ps});function u(e){o(e),l.clear()}return{aim:l,seat:r,hinted:c,draft:a??function(){let e=l.aimed!==null&&i.get(l.aimed);return l.aimed!==null&&e?{kind:`dot`,point:l.aimed,chains:e}:null}(),hovered:l.hovered!==null&&s(l.hovered)?l.hovered:null,redraw:e=>u({kind:`redrawn`,point:e,chains:[]}),stepBack:()=>{a?.kind===`redrawn`&&o({...a,chains:us(a.chains)})},weighGrounding:()=>{u({kind:`ground`}),l.camera.fit()},cancel:()=>u(null)}}var dl=[`...................`,`........O..........`,`.....XX..OO.X..O...`,`..O.XooXOxxO..X....`,`...O.XoXOxOX...XO..`,`..X.O.XO.O.X.O.....`,`......O.X.X........`,`...................`,`...................`],fl=e=>dl.map(t=>t.replace(/\w/g,t=>String(e[t]))),pl=(e,t)=>({seat:e,chain:t.split(` `),ply:0,covered:!1}),ml={width:19,height:dl.length,dots:fl({X:1,x:1,O:2,o:2}),holders:fl({X:1,x:2,O:2,o:1}),bases:[pl(1,`5,2 6,2 7,3 7,4 6,5 5,4 4,3`),pl(2,`9,2 10,2 11,3 10,4 9,5 8,4 8,3`)],last:`9,5`},hl=ge({draft:null,setDraft:()=>void 0});function gl(e){let{draft:t,setDraft:n}=it(hl),r={...e,...t};return[r,e=>n({...r,...e})]}function _l(e){let t=at();return k(`div`,{class:`field`,children:[k(`label`,{for:t,children:e.label}),e.children(t),e.help&&k(`small`,{children:e.help})]})}function vl(e){let{label:t,help:n,onChange:r,...i}=e;return k(_l,{label:t,help:n,children:e=>k(`input`,{id:e,type:`text`,autocomplete:`off`,spellcheck:!1,onInput:e=>r(e.currentTarget.value),...i})})}function yl(e){let{label:t,help:n,value:r,entries:i,onChange:a}=e;return k(_l,{label:t,help:n,children:e=>k(`select`,{id:e,value:i.find(([e])=>e===r)?.[1],onChange:e=>{let t=i[e.currentTarget.selectedIndex];t&&a(t[0])},children:i.map(([,e])=>k(`option`,{children:e},e))})})}function bl(e){let{label:t,help:n,value:r,entries:i,required:a,onChange:o,children:s}=e,c=at();return k(`fieldset`,{class:`field`,children:[k(`legend`,{children:t}),k(`div`,{class:`chips`,children:[i.map(([e,t])=>k(`label`,{class:`chip`,children:[k(`input`,{type:`radio`,name:c,required:a,checked:e===r,onChange:()=>o(e)}),t]},t)),s]}),n&&k(`small`,{children:n})]})}var[xl,Sl]=[{colour:`white`},{colour:`black`}],B={title:M(`analysis-title`),game:M(`analysis-game`),fromTheStart:M(`analysis-from-the-start`),setUp:M(`analysis-set-up`),paste:M(`analysis-paste`),open:M(`analysis-open`),openFile:M(`analysis-open-file`),reading:M(`analysis-reading`),unreadable:M(`analysis-unreadable`),tooLarge:e=>M(`analysis-too-large`,{megabytes:e}),refused:Es.error,found:(e,t)=>M(`analysis-found`,{found:String(e),all:String(t)}),player:M(`analysis-player`),event:M(`analysis-event`),versus:(e,t)=>M(`past-versus`,{one:e,other:t}),won:e=>M(`analysis-won`,{name:e}),plies:e=>M(`analysis-plies`,{count:e}),openGame:e=>M(`analysis-open-game`,{number:String(e)}),more:M(`analysis-more`),recent:M(`analysis-recent`),removeTitle:M(`analysis-remove-title`),removeWarning:M(`analysis-remove-warning`),pieces:M(`analysis-pieces`),clear:M(`analysis-clear`),toMove:M(`analysis-to-move`),editHelp:M(`analysis-edit-help`),white:M(`analysis-white`),black:M(`analysis-black`),draughtsmen:{w:na(M(`draughts-man`,xl)),W:na(M(`draughts-king`,xl)),b:na(M(`draughts-man`,Sl)),B:na(M(`draughts-king`,Sl))},analyse:M(`analysis-analyse`),engine:M(`analysis-engine`),depth:e=>M(`analysis-depth`,{depth:e}),deeper:M(`analysis-deeper`),bestLines:M(`analysis-best-lines`),percent:Ei,proven:e=>[M(`analysis-loses`),M(`analysis-draws`),M(`analysis-wins`)][2*e]??``,often:e=>M(`analysis-often`,{share:Ei(e)}),moves:M(`analysis-moves`),noMoves:M(`analysis-no-moves`),playOn:M(`analysis-play-on`),edit:M(`analysis-edit`),makeMain:M(`analysis-make-main`),prune:M(`analysis-prune`),undoPrune:M(`analysis-undo-prune`),unstored:M(`analysis-unstored`),share:M(`analysis-share`),shareHelp:M(`analysis-share-help`),lossy:e=>M(`analysis-lossy`,{formats:e.join(`, `).toUpperCase()}),leftEnding:M(`analysis-left-ending`)};function Cl({pens:e,pen:t,onPen:n,movers:r,mover:i,onMover:a,onClear:o}){return k(`div`,{class:`palette`,children:[k(`div`,{class:`buttons`,role:`group`,"aria-label":B.pieces,children:[e.map(({mark:e,label:r,icon:i})=>k(`button`,{class:`button`,"aria-label":r,title:r,"aria-pressed":e===t,onClick:()=>n(e),children:i},e)),k(`button`,{class:`button`,onClick:o,children:B.clear})]}),k(bl,{label:B.toMove,help:B.editHelp,value:i,entries:r.map((e,t)=>[t,e]),onChange:a})]})}var wl=(e,t,n)=>e.slice(0,t)+(e[t]===n?`.`:n)+e.slice(t+1);function Tl({table:e,onChange:t,look:n,countsUpwards:r,pens:i,name:a,draw:o,write:s,...c}){let[{rows:l,mover:u},d]=gl({rows:c.rows,mover:c.mover}),[f,p]=E(i[0]?.mark??`.`),m={width:l[0]?.length??0,height:l.length},h=ll({table:{...e,legal:[`.`]},size:m,countsUpwards:r,news:null,describe:(e,t)=>{let{x:n,y:r}=ya(t),o=i.find(({mark:e})=>e===l[r]?.[n])?.label;return o===void 0?L.empty(a(t)):L.stone(a(t),o)},choose:(e,t)=>{if(t===`rough`)return!1;let{x:n,y:r}=ya(e);return d({rows:l.map((e,t)=>t===r?wl(e,n,f):e)}),!0}});return D(()=>t(s(l,u)),[l,u]),k(b,{children:[k(`div`,{class:`grid-game editor ${n}`,children:[k(io,{size:m,aim:h,hinted:null,children:o(l)}),k(`div`,{class:`board-bar`,children:[k(`span`,{}),k(oa,{camera:h.camera})]})]}),k(Cl,{pens:i,pen:f,mover:u,movers:i.map(({label:e})=>e),onPen:p,onMover:e=>d({mover:e}),onClear:()=>d({rows:l.map(e=>`.`.repeat(e.length))})})]})}var El=`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`,eu=({x:e,y:t})=>El.charAt(e)+El.charAt(t),tu=(e,t)=>t.length>0?e+t.map(e=>`[${e}]`).join(``):``,nu=[{dots:`AB`,turn:`B`},{dots:`AW`,turn:`W`},{dots:`AT`,turn:`3`},{dots:`AF`,turn:`4`}];function ru(e,t,n){let r=t=>e.flatMap((e,n)=>Array.from(e).flatMap((e,r)=>e===t?[eu({x:r,y:n})]:[])),i=n.map(({chain:e})=>e.map(ya).map(eu).join(``));return`${nu.map((e,t)=>tu(e.dots,r(String(t+1)))).join(``)}${tu(`AC`,i)}PL[${nu[t]?.turn??`B`}]`}var iu={Board:function({table:e,play:t}){let n=oo(e),r=ul({table:e,play:t}),{draft:i}=r;xt(i?.kind===`redrawn`?function(e){let t=e.at(-1)??[],n=t.at(-1);return n===void 0?null:ss(t)?L.chainClosed:L.chainAt(ds(n))}(i.chains):null);let a=rt(()=>k(_c,{board:n}),[n]);return k(`div`,{class:A(`grid-game paper dots-game`,{pointing:r.hovered!==null}),onKeyDown:({key:e})=>e===`Escape`&&r.cancel(),children:[k(pc,{table:e}),k(io,{size:n,aim:r.aim,hinted:r.hinted,children:[a,k(bs,{table:e,entry:r})]}),k(`div`,{class:`board-bar`,children:[k(St,{table:e,text:yc(e,i)}),k(oa,{camera:r.aim.camera}),k(`div`,{class:`actions`,children:[n.ending===`agreed`&&n.count&&k(mc,{table:e}),k(bo,{table:e,play:t,entry:r})]})]})]})},Cover:function({name:e}){let t=e===`kropki`;return k(`svg`,{class:`paper`,viewBox:t?`5.2 0.3 8 6.4`:`3 1 12.6 5`,preserveAspectRatio:`xMidYMid slice`,children:k(`g`,{transform:`rotate(${t?4:-3} 9 3.5)`,children:k(_c,{board:ml})})})},Editor:function(e){let{table:t}=e,n=oo(t),r=e=>n.bases.filter(({seat:t,chain:n})=>n.every(n=>mo({dots:e,holders:e},n,t))),i=e=>({mark:String(e),label:R(t,e),icon:k(gs,{seat:e})});return k(Tl,{...e,look:`paper dots-game`,rows:n.dots,pens:t.seats.map((e,t)=>i(t+1)),mover:(t.turn[0]??1)-1,draw:e=>k(_c,{board:{...n,dots:e,holders:e,bases:r(e),last:null}}),name:String,write:(e,t)=>ru(e,t,r(e))})},Move:function({move:e}){let{head:t,point:n,chains:r}=so(e);return k(b,{children:F.move(t)+(r.length>0&&n!==null?`×`:``)})},History:function({table:e}){let{bases:t,rules:n}=oo(e);if(e.moves.length===0)return k(`p`,{class:`no-moves`,children:F.noMoves[n]});let r=new Map(t.map(({ply:e,seat:t})=>[e,t]));return k(`ol`,{class:`move-list dots-moves`,"data-seats":e.seats.length,children:e.moves.map(({seat:e,move:t},n)=>k(`li`,{children:[e!==null&&k(gs,{seat:e}),F.move(so(t).head),r.has(n+1)&&k(`span`,{role:`img`,"aria-label":F.capture,"data-pen":r.get(n+1),children:k(P,{name:`loop`})})]},n))})},subtitle:F.subtitle,score:function(e){let t=ho(e);return t===null?e.result?.winner===null?``:F.score(oo(e).score):F.lead(t)},lead:ho,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[{label:F.rules.classic,options:{rules:`classic`}},{label:F.rules.russian,options:{rules:`russian`,start:`cross`}},{label:F.rules.polish,options:{rules:`polish`,start:`empty`}}],implied:function(e,t){return e===`seats`&&t!==`2`?{rules:`classic`}:e===`rules`&&t!==`classic`?{seats:`2`}:{}},roleOf:F.pen,regulars:[`Jurek`,`Zosia`,`Misha`,`Olya`],positionHelp:F.positionHelp},au=(e,...t)=>e?t:[];function ou(e){let[t=0,n=t]=e.split(`x`).map(Number);return[t,n]}var V={goal:M(`rules-goal`),takeAll:M(`rules-draughts-take-all`),whiteStarts:M(`rules-draughts-white-starts`),blackStarts:M(`rules-draughts-black-starts`),altStart:e=>M(`rules-draughts-alt-start`,{side:e}),turn:M(`rules-turn`),step:M(`rules-draughts-step`),altForwards:M(`rules-draughts-alt-forwards`),altBackwards:M(`rules-draughts-alt-backwards`),capturing:M(`rules-draughts-capturing`),jump:M(`rules-draughts-jump`),mustCapture:M(`rules-draughts-must-capture`),altBothJumps:M(`rules-draughts-alt-both-jumps`),altHalfway:M(`rules-draughts-alt-halfway`),backwards:M(`rules-draughts-backwards`),alsoBackwards:M(`rules-draughts-also-backwards`),onlyForwards:M(`rules-draughts-only-forwards`),altJumpBack:M(`rules-draughts-alt-jump-back`),choice:M(`rules-draughts-choice`),takeMost:M(`rules-draughts-take-most`),takeAny:M(`rules-draughts-take-any`),altTakesTwo:M(`rules-draughts-alt-takes-two`),altTakesOne:M(`rules-draughts-alt-takes-one`),kings:M(`rules-draughts-kings`),crowning:M(`rules-draughts-crowning`),kingsFly:M(`rules-draughts-kings-fly`),kingsStep:M(`rules-draughts-kings-step`),altFlight:M(`rules-draughts-alt-flight`),altSwoop:M(`rules-draughts-alt-swoop`),altKingStep:M(`rules-draughts-alt-king-step`),farRow:M(`rules-draughts-far-row`),staysMan:M(`rules-draughts-stays-man`),goesOnAsKing:M(`rules-draughts-goes-on-as-king`),crownedAndStops:M(`rules-draughts-crowned-and-stops`),altStaysMan:M(`rules-draughts-alt-stays-man`),altGoesOnAsKing:M(`rules-draughts-alt-goes-on-as-king`),altStops:M(`rules-draughts-alt-stops`),draws:M(`rules-draughts-draws`),repetition:M(`rules-draughts-repetition`),kingMoves:e=>M(`rules-draughts-king-moves`,{moves:e}),endings:M(`rules-draughts-endings`),twoAgainstOne:e=>M(`rules-draughts-two-against-one`,{moves:e}),twoAgainstTwo:e=>M(`rules-draughts-two-against-two`,{moves:e}),threeAgainstOne:e=>M(`rules-draughts-three-against-one`,{moves:e}),longDiagonal:e=>M(`rules-draughts-long-diagonal`,{moves:e}),threeKings:e=>M(`rules-draughts-three-kings`,{moves:e}),fewPieces:(e,t)=>M(`rules-draughts-few-pieces`,{five:e,seven:t})},su=({variant:e})=>e===`international`?10:8,cu=({variant:e})=>e!==`english`,lu=(e,t,n=!0)=>({scene:e,alt:t,verdict:n?`allowed`:`forbidden`});function uu(e){let t=t=>t<e/2-1?`b`:t>e/2?`w`:`.`,n=n=>z(e).map(e=>(e+n)%2==1?t(n):`.`);return z(e).map(e=>n(e).join(``)).join(`/`)}var du=`...../.b.../...../.b.../w....`,fu=`...../...b./...../.b.b./..w..`;function pu(e){let t={picture:`...../...../...../...../W....`,route:`0,4 4,0`};return{title:V.kings,text:[V.crowning,e?V.kingsFly:V.kingsStep],figures:e?[lu(t,V.altFlight),lu({picture:`....W/...../...../.b.../.....`,route:`4,0 0,4`},V.altSwoop)]:[lu({picture:`...../...W./...../...../.....`,route:`3,1 2,2`},V.altKingStep),lu(t,V.altFlight,!1)]}}function mu({variant:e}){let t=(e,...t)=>({title:V.farRow,text:[e],figures:t}),n={picture:`....../.b.b../w.....`,route:`0,2 2,0 4,2`,atFarRow:!0},r={...n,crowned:!0};if(e===`english`)return t(V.crownedAndStops,lu({...r,route:`0,2 2,0`},V.altStops));if(e===`russian`){let e={...r,picture:`......./.b...../w...b../.......`,route:`0,2 2,0 5,3`};return t(V.goesOnAsKing,lu(e,V.altGoesOnAsKing))}return t(V.staysMan,lu(n,V.altStaysMan))}var hu={cbjd:{kingMoves:20,endings:()=>[V.twoAgainstOne(5),V.twoAgainstTwo(5),V.longDiagonal(5)]},fmjd64:{kingMoves:15,endings:()=>[V.twoAgainstOne(5),V.longDiagonal(5),V.threeKings(15),V.fewPieces(30,60)]},fmjd:{kingMoves:25,endings:()=>[V.twoAgainstOne(5),V.threeAgainstOne(16)]},wcdf:{kingMoves:40,endings:()=>[]}},gu={brazilian:`cbjd`,russian:`fmjd64`,international:`fmjd`,english:`wcdf`};function _u({draws:e=``,variant:t=``}){let n=hu[e===`own`?gu[t]??``:e],r=n?.endings()??[];return{title:V.draws,text:[V.repetition,...n?[V.kingMoves(n.kingMoves)]:[],...au(r.length>0,V.endings)],cases:r,figures:[]}}function vu(e){let{variant:t}=e,[n,r]=[su(e),t===`english`],i=t===`brazilian`||t===`international`;return[{title:V.goal,text:[V.takeAll,cu(e)?V.whiteStarts:V.blackStarts],figures:[{scene:{picture:uu(n)},alt:V.altStart(n)}]},{title:V.turn,text:[V.step],figures:[lu({picture:`.../.w./...`,route:`1,1 2,0`},V.altForwards),lu({picture:`.../.w./...`,route:`1,1 0,2`},V.altBackwards,!1)]},{title:V.capturing,text:[V.jump,V.mustCapture],figures:[lu({picture:du,route:`0,4 2,2 0,0`},V.altBothJumps),lu({picture:du,route:`0,4 2,2`},V.altHalfway,!1)]},{title:V.backwards,text:[r?V.onlyForwards:V.alsoBackwards],figures:[lu({picture:`..w/.b./...`,route:`2,0 0,2`},V.altJumpBack,!r)]},{title:V.choice,text:[i?V.takeMost:V.takeAny],figures:[lu({picture:fu,route:`2,4 4,2 2,0`},V.altTakesTwo),lu({picture:fu,route:`2,4 0,2`},V.altTakesOne,!i)]},pu(!r),mu(e),_u(e)]}var yu=`M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32`;function bu({y:e}){return k(`g`,{transform:`translate(0 ${e})`,children:[k(`circle`,{class:`rim`,cy:6,r:38}),k(`circle`,{class:`top`,r:38}),k(`circle`,{class:`groove`,r:28}),k(`path`,{class:`gleam`,d:`M-31-12A33 33 0 0 1 6-32.5`})]})}function xu({colour:e,king:t}){return k(`g`,{class:`disc ${e}`,transform:`scale(0.01)`,children:[k(`circle`,{class:`shade`,cx:1,cy:t?9:7,r:39}),k(bu,{y:t?1:-3}),t&&k(bu,{y:-8}),t?k(`path`,{class:`crown`,d:yu,transform:`translate(0 -9)`}):k(`circle`,{class:`groove`,cy:-3,r:16})]})}function Su(e){return k(`svg`,{class:`piece-icon`,viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:k(xu,{...e})})}var Cu=e=>e.board,wu=e=>e===`white`?`black`:`white`,Tu=({first:e},t)=>t===1?e:wu(e);function Eu(e,t){let n=e.charAt(t-1);return n===`.`?null:{colour:`wW`.includes(n)?`white`:`black`,king:`WB`.includes(n)}}var ed=({seats:e})=>e.findIndex(({yours:e})=>e)+1||1,td=e=>e.legal.length>0?Cu(e).ways:[],nd=({counts:e})=>e.filter(({rule:e,plies:t})=>e!==`king-moves`||t>0),rd={cbjd:`CBJD`,fmjd64:`FMJD-64`,fmjd:`FMJD`,wcdf:`WCDF`},id=e=>M(`draughts-rule-${e}`),ad=({colour:e,king:t})=>M(t?`draughts-king`:`draughts-man`,{colour:e}),od=[[`jumped`,M(`draughts-jumped`)],[`target`,M(`draughts-target`)],[`bound`,M(`draughts-bound`)],[`movable`,M(`draughts-movable`)]],H={subtitle:({variant:e=``,draws:t=``})=>[Si(`draughts-variant-${e}`)??e,function(e){let t=rd[e];return t?M(`draughts-draws`,{federation:t}):e===`none`?M(`draughts-no-draws`):``}(t)].filter(Boolean).join(`, `),board:e=>M(`board-size`,{width:e,height:e}),square:(e,t,n)=>[e,t?ad(t):M(`draughts-empty`),od.find(([e])=>n[e])?.[1]].filter(Boolean).join(`, `),colour:e=>M(e?`analysis-white`:`analysis-black`),flip:M(`draughts-flip`),takeBack:M(`draughts-take-back`),hint:e=>M(`board-hint`,{move:e}),mustCapture:M(`draughts-must-capture`),mustTakeMost:e=>M(`draughts-must-take-most`,{pieces:e}),keepJumping:M(`draughts-keep-jumping`),whichWay:M(`draughts-which-way`),cannotMove:M(`draughts-cannot-move`),drawCounts:M(`draughts-draw-counts`),drawRule:e=>na(id(e)),repetition:M(`draughts-repetition`),drawIn:e=>M(`draughts-draw-in`,{moves:e}),thirdTime:M(`draughts-third-time`),end:(e,t)=>{switch(e.type){case`no-pieces`:return M(`draughts-no-pieces`,{colour:t});case`blocked`:return M(`draughts-blocked`,{colour:t});case`repetition`:return M(`draughts-repeated`);case`count`:return M(`draughts-count-ran-out`,{rule:id(e.rule)})}},noMoves:M(`draughts-no-moves`),positionHelp:M(`draughts-position-help`)};function sd({rule:e,tally:t,share:n}){return k(`li`,{style:{"--share":`${100*n}%`},children:[e,` `,k(`b`,{children:t})]})}function cd({board:e}){return k(`ul`,{"aria-label":H.drawCounts,children:[nd(e).map(({rule:e,plies:t,limit:n})=>k(sd,{rule:H.drawRule(e),tally:H.drawIn(Math.ceil((n-t)/2)),share:t/n},e)),e.occurrences===2&&k(sd,{rule:H.repetition,tally:H.thirdTime,share:2/3})]})}var ld=e=>z(e**2/2).map(e=>e+1),ud=(e,{size:t,turned:n})=>n?t**2/2+1-e:e;function dd(e,t){let n=2*(ud(e,t)-1),r=Math.floor(n/t.size);return{x:n%t.size+1-r%2,y:r}}function fd({x:e,y:t},n){let{size:r}=n;return Math.min(e,t)>=0&&Math.max(e,t)<r&&(e+t)%2==1?ud(Math.floor((t*r+e)/2)+1,n):null}var pd=e=>`abcdefgh`.charAt(e);function md(e,{size:t,algebraic:n}){let{x:r,y:i}=dd(e,{size:t,algebraic:n,turned:!1});return n?`${pd(r)}${t-i}`:String(e)}var hd=(e,t)=>e.replace(/\d+/g,e=>md(Number(e),t));function gd({path:e,layout:t}){return k(`path`,{class:`trail`,d:[...new Set(e)].map(e=>dd(e,t)).map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)})}function _d({path:e,layout:t}){let n=e.map(e=>dd(e,t)),[r,i]=n.slice(-2);if(!r||!i)return null;let a=Math.atan2(i.y-r.y,i.x-r.x)*180/Math.PI;return k(`g`,{class:`hint-arrow`,transform:`translate(0.5 0.5)`,children:[k(`polyline`,{points:n.map(({x:e,y:t})=>`${e},${t}`).join(` `)}),k(`path`,{d:`M0.12 0-0.28-0.24v0.48z`,transform:`translate(${i.x} ${i.y}) rotate(${a})`})]})}function vd({table:e,layout:t}){let{lines:n,wrong:r}=it(ga),i=[[`then`,n[0]?.moves[1]],[`wrong`,r],...n.map(({moves:e},t)=>[t===0?`best`:`other`,e[0]]).reverse()],a=t=>Cu(e).ways.find(e=>e.move===t)?.path??t.split(/\D/).map(Number);return i.map(([e,n],r)=>n&&k(`g`,{class:`advised ${e??``}`,children:k(_d,{layout:t,path:a(n)})},r))}var yd=7;function bd({layout:e}){let{size:t}=e,n=ld(t).map(t=>dd(t,e)),r=z(t).flatMap(e=>z(t).flatMap(t=>function(e,t){return z(yd).map(n=>{let r=Math.sin(37*e+11*t+5*n*n),[i,a]=[(n+.5+.3*r)/yd,.04*r];return(e+t)%2==1?`M${e+i} ${t}q${a} 0.5 0 1`:`M${e} ${t+i}q0.5 ${a} 1 0`})}(e,t)));return k(b,{children:[k(`rect`,{class:`light-squares`,width:t,height:t}),k(`path`,{class:`dark-squares`,d:n.map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)}),k(`path`,{class:`inlay`,d:r.join(``)})]})}function xd({layout:e}){let{size:t,algebraic:n,turned:r}=e,i=(e,t,n)=>k(`text`,{x:100*t,y:100*n,children:e},e);return k(`g`,{class:n?`edge-names`:`square-numbers`,transform:`scale(0.01)`,children:n?z(t).flatMap(e=>{let n=(r?t-1-e:e)+.5;return[i(pd(e),n,t+.16),i(t-e,-.17,n)]}):ld(t).map(t=>{let{x:n,y:r}=dd(t,e);return i(t,n+.02,r+.2)})})}function Sd({scene:{squares:e,path:t,jumped:n},layout:r,held:i}){return ld(r.size).map(a=>{let o=Eu(e,a);if(!o)return null;let[s,c]=[a===t[0],n.includes(a)],l=s?t.at(-1)??a:a,{x:u,y:d}=(s?i:null)??dd(l,r);return k(`div`,{class:A(`draughtsman`,{moving:s,dragged:s&&!!i,jumped:c}),style:{translate:`${100*u}% ${100*d}%`},children:k(`svg`,{viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:[k(xu,{...o}),c&&k(`path`,{class:`cross`,d:`m-.2-.2.4.4m0-.4-.4.4`})]})},a)})}function Cd({scene:{squares:e,path:t,jumped:n},layout:r,entry:i,disabled:a}){let o=ld(r.size),s=i.ways.some(({captured:e})=>e.length>0);function c(e,t){let{currentTarget:n,key:a}=e;a===`Escape`&&i.takeBack();let o=r.size/2,s={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[a];s!==void 0&&(e.preventDefault(),n.parentElement?.querySelectorAll(`button`)[t+s]?.focus())}return(r.turned?o.reverse():o).map((o,l)=>{let{x:u,y:d}=dd(o,r),[f,p]=[i.movable.includes(o),i.targets.includes(o)],m=o===i.path.at(-1),h=!p&&!m&&i.ends.includes(o),g=f&&s,_={jumped:n.includes(o),target:p,bound:g,movable:f};return k(`button`,{class:A(`dark-square`,{movable:f,target:p,end:h,chosen:m,bound:g}),style:{gridArea:`${d+1} / ${u+1}`},"aria-label":H.square(md(o,r),o===t.at(-1)?Eu(e,t[0]??o):o===t[0]?null:Eu(e,o),_),"aria-pressed":m||void 0,tabIndex:f||p||m?0:-1,"data-play":f||p||void 0,disabled:a,onClick:({detail:e})=>e===0&&i.choose(o),onKeyDown:e=>c(e,l)},o)})}var wd=.2;function Td(e,t){let[n,r]=E(null);function i({currentTarget:t,clientX:n,clientY:r}){let{left:i,top:a,width:o}=t.getBoundingClientRect(),s=o/e.size;return{x:(n-i)/s,y:(r-a)/s}}let a=({x:t,y:n})=>fd({x:Math.floor(t),y:Math.floor(n)},e),o=t=>Math.max(0,Math.min(t-.5,e.size-1));return{held:n?.to?{x:o(n.to.x),y:o(n.to.y)}:null,handlers:{onPointerDown(e){let n=i(e),o=a(n);e.button===0&&e.isPrimary&&o!==null&&t(o)&&(e.currentTarget.setPointerCapture(e.pointerId),r({from:n,to:null}))},onPointerMove(e){if(!n||!e.isPrimary)return;let[{from:t},a]=[n,i(e)];(n.to||Math.hypot(a.x-t.x,a.y-t.y)>wd)&&r({from:t,to:a})},onPointerUp(e){let o=a(i(e));n?.to&&o!==null&&t(o),r(null)},onPointerCancel:()=>r(null)}}}var Ed=270,ef=1/0;function tf(e){if(matchMedia(`(prefers-reduced-motion: reduce)`).matches)return ef;let t=e.seats[(e.moves.at(-1)?.seat??0)-1];return e.viewer!==null&&t?.yours?(Cu(e).last?.path.length??ef)-1:1}function nf(e){let{last:t,before:n}=Cu(e),r=e.moves.length,[i,a]=E({plies:r,hop:ef}),o=r>i.plies?tf(e):ef,s=r===i.plies?i.hop:o,c=t&&n!==null&&s<t.path.length?{squares:n,path:t.path.slice(0,s+1),jumped:t.captured.slice(0,s)}:null;return D(()=>{if(a({plies:r,hop:s}),!c)return;let e=setTimeout(()=>a({plies:r,hop:s+1}),Ed);return()=>clearTimeout(e)},[r,s]),c}function rf({table:e,layout:t,entry:n}){let{size:r,algebraic:i,turned:a}=t,{squares:o,last:s}=Cu(e),{path:c,jumped:l}=n,u=nf(e),d=u&&c.length===0?u:{squares:o,path:c,jumped:l},{held:f,handlers:p}=Td(t,n.choose),m=n.ways.find(({move:t})=>t===e.hint),h=rt(()=>k(bd,{layout:t}),[r,a]),g=`0 0 ${r} ${r}`;return k(`div`,{class:A(`board-frame`,{algebraic:i}),style:{"--size":r},children:k(`div`,{class:`squares`,role:`group`,"aria-label":H.board(r),...p,children:[k(`svg`,{viewBox:g,"aria-hidden":`true`,children:[h,k(gd,{layout:t,path:d.path.length>0?d.path:s?.path??[]}),k(xd,{layout:t})]}),k(Cd,{scene:d,layout:t,entry:n,disabled:e.viewer===null}),k(Sd,{scene:d,layout:t,held:f}),k(`svg`,{class:`above`,viewBox:g,"aria-hidden":`true`,children:[k(vd,{table:e,layout:t}),k(`g`,{class:`candidates`,children:n.candidates.map(e=>k(_d,{layout:t,path:e.path.slice(c.length-1)},e.path.join()))}),m&&k(_d,{layout:t,path:m.path})]})]})})}function af(e,{ways:t,path:n,candidates:r}){let i=t[0]?.captured.length??0;return i===0?null:r.length>0?H.whichWay:n.length>1?H.keepJumping:e.has_smaller_capture?H.mustTakeMost(i):H.mustCapture}function of(e,t){if(t.refused===null)return null;let n=Eu(e.squares,t.refused)?.colour===e.mover;return af(e,t)??(n?H.cannotMove:null)}function sf(e,t){let n=Cu(e);return n.end&&e.result?.reason===`board`?H.end(n.end,n.mover):t.candidates.length>0?H.whichWay:t.path.length>1?t.targets.length>0?H.keepJumping:``:e.hint?H.hint(hd(e.hint,n)):(e.hinting||e.stop!==null?null:af(n,t))??rs(e)}var cf=(e,t)=>e.filter(e=>t.every((t,n)=>e.path[n]===t)),lf=(e,t)=>cf(e,t).flatMap(e=>e.path[t.length]??[]),uf=(e,t)=>cf(e,t)[0]?.captured.slice(0,Math.max(0,t.length-1))??[],df=(e,t)=>cf(e,t).find(e=>e.path.length===t.length);function ff(e,t,n){return n===t.at(-1)?t:lf(e,t).includes(n)?[...t,n]:!(t.length>1)&&lf(e,[]).includes(n)?[n]:null}var pf=(e,t,n)=>t.length===0?[]:cf(e,t).filter(e=>e.path.at(-1)===n);function mf([e,...t]){if(!e||t.every(({move:t})=>t===e.move))return e?.path??[];let n=e.path.findIndex((e,n)=>t.some(({path:t})=>t[n]!==e));return e.path.slice(0,n)}function hf(e,{path:t,goal:n},r){let i=ff(e,t,r),a=i?n:r,o=a===null?[]:pf(e,i??t,a),s=!i||i[0]===t[0];return o.length>0&&s?{path:mf(o),goal:a}:i&&{path:i,goal:null}}var gf={path:[],goal:null,refused:null,turn:``};function _f({table:e,play:t}){let n=td(e),r=[e.moves.length,Cu(e).squares,n.length].join(),[i,a]=E(gf),o=it(ic);O(()=>a(gf),[r]),O(()=>{o||a(gf)},[o]),O(()=>a(e=>({...e,refused:null})),[e]);let{path:s,goal:c,refused:l}=i.turn===r?i:gf,u=c===null||df(n,s)?[]:pf(n,s,c);return{ways:n,path:s,refused:l,jumped:uf(n,s),movable:s.length>1?[]:lf(n,[]),targets:s.length>0?lf(u.length>0?u:n,s):[],ends:s.length>0?cf(n,s).flatMap(e=>e.path.slice(s.length).slice(-1)):[],candidates:u,choose:function(e){if(n.length===0||df(n,s))return!1;let i=hf(n,{path:s,goal:c},e),o=s.length>1?{path:s,goal:c}:gf;a({...i??o,turn:r,refused:i?null:e});let l=i&&df(n,i.path);return l&&t(l.move),i?.path.at(-1)===e&&!l},takeBack:()=>a(gf)}}var vf=`b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w`,yf={draughts:`b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w`,shashki:`b..b .b.b bbb. bbwb wBww w.ww .ww. w..w`,checkers:`.bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.`},bf={jumped:!1,target:!1,bound:!1,movable:!1},xf={Board:function({table:e,play:t}){let n=Cu(e),r=_f({table:e,play:t}),[i,a]=E(!1),o=Tu(n,ed(e))===`black`!==i,s=of(n,r);return k(`div`,{class:A(`draughts`,{refusing:s!==null}),"data-look":e.name,children:[k(uc,{table:e,badge:e=>k(Su,{colour:Tu(n,e),king:!1})}),k(rf,{table:e,layout:{size:n.size,algebraic:n.algebraic,turned:o},entry:r}),k(`div`,{class:`board-bar`,children:[k(St,{table:e,text:s??sf(e,r)}),r.jumped.length>0&&k(`button`,{class:`button`,onClick:r.takeBack,children:H.takeBack}),k(ia,{icon:`turn`,label:H.flip,look:`bare`,onClick:()=>a(!i)})]}),k(`div`,{class:`draw-counts`,children:!e.result&&k(cd,{board:n})})]})},Cover:function({name:e}){let t=(yf[e]??vf).split(` `),n={size:t.length,algebraic:!1,turned:!1},r=n.size/2;return k(`svg`,{"data-look":e,viewBox:`0.6 ${r-2} ${n.size-1.2} 4`,preserveAspectRatio:`xMidYMid slice`,children:k(`g`,{transform:`rotate(-6 ${r} ${r})`,children:[k(bd,{layout:n}),ld(n.size).map(e=>{let[r,{x:i,y:a}]=[Eu(t.join(``),e),dd(e,n)];return k(`g`,{transform:`translate(${i+.5} ${a+.5})`,children:r&&k(xu,{...r})},e)})]})})},Editor:function({table:e,onChange:t}){let n=Cu(e),{size:r,algebraic:i}=n,a={size:r,algebraic:i,turned:!1},[{squares:o,mover:s},c]=gl({squares:n.squares,mover:n.mover===`white`?0:1}),[l,u]=E(`w`);D(()=>t(function(e,t){let n=t=>Array.from(e).flatMap((e,n)=>e.toLowerCase()===t?[`${e===t?``:`K`}${n+1}`]:[]);return`${`WB`.charAt(t)}:W${n(`w`).join()}:B${n(`b`).join()}`}(o,s)),[o,s]);let d=[`w`,`W`,`b`,`B`].map(e=>{let t=Eu(e,1);return{mark:e,label:B.draughtsmen[e],icon:t&&k(Su,{...t})}});return k(`div`,{class:`draughts editor`,"data-look":e.name,children:[k(`div`,{class:A(`board-frame`,{algebraic:i}),style:{"--size":r},children:k(`div`,{class:`squares`,role:`group`,"aria-label":H.board(r),children:[k(`svg`,{viewBox:`0 0 ${r} ${r}`,"aria-hidden":`true`,children:[k(bd,{layout:a}),k(xd,{layout:a})]}),ld(r).map(e=>{let{x:t,y:n}=dd(e,a);return k(`button`,{class:`dark-square`,style:{gridArea:`${n+1} / ${t+1}`},"aria-label":H.square(md(e,a),Eu(o,e),bf),onClick:()=>c({squares:wl(o,e-1,l)})},e)}),k(Sd,{scene:{squares:o,path:[],jumped:[]},layout:a,held:null})]})}),k(Cl,{pens:d,pen:l,mover:s,movers:[B.white,B.black],onPen:u,onMover:e=>c({mover:e}),onClear:()=>c({squares:`.`.repeat(o.length)})})]})},Move:function({move:e,table:t}){return k(b,{children:hd(e,Cu(t))})},startsMidPair:function(e){let[{first:t,mover:n},r]=[Cu(e),e.moves[0]];return r?r.seat===2:n!==t},History:function({table:e}){let t=Cu(e);return e.moves.length===0?k(`p`,{class:`no-moves`,children:H.noMoves}):k(`ol`,{class:`move-list in-pairs`,children:e.moves.map(({seat:e,move:n},r)=>k(`li`,{"data-seat":e,children:[e!==null&&k(Su,{colour:Tu(t,e),king:!1}),hd(n,t)]},r))})},subtitle:H.subtitle,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[],explained(e,t){let{text:n,cases:r=[]}=_u(t);return e===`draws`?[n.join(` `),...r]:null},roleOf:(e,t,n)=>H.colour(e===1===cu(n)),regulars:[`Dito`,`Nair`],positionHelp:H.positionHelp},Sf=e=>Math.sin(e*12.9898+1)*43758.5453%1;function Cf(e){return[`M${-.27+e(1)} ${-.29+e(2)}Q${e(3)} ${.03+e(4)} ${.28+e(5)} 0.29`,`M${.27+e(6)} -0.3Q${-.04+e(7)} ${e(8)} -0.27 ${.29+e(9)}`]}function wf(e){return[`M0.1 ${-.29+e(1)/2}C-0.17 -0.37 -0.33 -0.13 ${-.29+e(2)/2} 0.06S-0.06 0.35 0.1 ${.28+e(3)/2}S0.34 0 ${.27+e(4)/2} -0.13S0.06 -0.31 ${-.07+e(5)} -0.24`]}var Tf={name:`paper`,colours:[`X`,`O`],Surface:({width:e,height:t})=>{let n=z(e+1).map(e=>`M${e-.5} -0.5v${t}`),r=z(t+1).map(t=>`M-0.5 ${t-.5}h${e}`);return k(b,{children:[k(`path`,{class:`ruling`,d:[...n,...r].join(``)}),k(`path`,{class:`margin-line`,d:`M-0.5 ${-_a}V${t-1+_a}`})]})},Piece:({colour:e,seed:t})=>{let n=e=>.045*Sf(t*10+e),r=e===1?Cf(n):wf(n);return k(`g`,{class:`pen pen-${e}`,transform:`rotate(${8*Sf(t)})`,children:r.map(e=>k(`path`,{d:e,pathLength:1},e))})}},Ef=()=>k(`g`,{class:`token`,children:[k(`rect`,{x:-.4,y:-.4,width:.8,height:.8,rx:.12,fill:`#1f8f4d`}),k(`rect`,{x:-.4,y:-.4,width:.8,height:.72,rx:.12,fill:`#4fd47f`}),k(`path`,{d:`M-.26.1V-.26H.1Z`,fill:`#a9f2c0`})]}),ep=()=>k(`g`,{class:`token`,fill:`none`,"stroke-linecap":`round`,children:[k(`path`,{d:`M.14-.16Q.2-.36.32-.31`,stroke:`#e8d7b0`,"stroke-width":.05}),k(`path`,{d:`M.1-.12.17-.21`,stroke:`#8f2620`,"stroke-width":.18,"stroke-linecap":`butt`}),k(`circle`,{cx:-.04,cy:.08,r:.32,fill:`#ee4b3e`}),k(`path`,{d:`M-.24.06Q-.23-.1-.09-.13`,stroke:`#ffc3b5`,"stroke-width":.06}),k(`path`,{d:`m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z`,fill:`#ffd54d`})]}),tp={name:`planet`,colours:[`Green`,`Red`],Surface:({width:e,height:t})=>k(`path`,{class:`cells`,d:z(t).flatMap(t=>z(e).map(e=>`M${e-.39} ${t-.39}h.78v.78h-.78z`)).join(``)}),Piece:({colour:e})=>k(e===1?Ef:ep,{})},np=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%2377777d'/%3e%3cstop%20offset='.45'%20stop-color='%232b2b2f'/%3e%3cstop%20offset='1'%20stop-color='%230c0c0e'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,rp=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%23fff'/%3e%3cstop%20offset='.45'%20stop-color='%23f7f4ec'/%3e%3cstop%20offset='1'%20stop-color='%23cbc5b6'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,ip=3;function ap({width:e,height:t}){let n=t-1+2*_a;return z((e+1)*ip).map(e=>{let t=e/ip-.85+.12*Sf(e),r=.25*Math.sin(e/5)+.1*Sf(e+.3);return k(`path`,{class:`grain`,d:`M${t} ${-_a}q${r} ${n/4} 0 ${n/2}t0 ${n/2}`,"stroke-width":.015+.2*Sf(e+.6)**4},e)})}var op={name:`wood`,colours:[`Black`,`White`],countsUpwards:!0,Surface:({width:e,height:t})=>{let n=z(e).map(e=>`M${e} 0v${t-1}`),r=z(t).map(t=>`M0 ${t}h${e-1}`),i=function(e,t){let n=[3,e-4].flatMap(e=>[3,t-4].map(t=>[e,t])),r=[(e-1)/2,(t-1)/2];return[...Math.min(e,t)>=11?n:[],...r.every(Number.isInteger)?[r]:[]]}(e,t).map(e=>`M${e.join(` `)}h0`);return k(b,{children:[k(ap,{width:e,height:t}),k(`path`,{class:`ruling`,d:[...n,...r].join(``)}),k(`path`,{class:`stars`,d:i.join(``)})]})},Piece:({colour:e})=>k(`image`,{class:`token`,href:e===1?np:rp,x:-.55,y:-.55,width:1.1,height:1.1})},sp={caro:Tf,"planete-h":tp},cp=e=>sp[e]??op,lp=`abcdefghijklmnopqrstuvwxyz`,up=({width:e})=>e<=26,dp=(e,t)=>up(t)?lp.charAt(e):String(e+1);function fp(e,t){let{x:n,y:r}=ya(e);return`${dp(n,t)}${up(t)?``:`-`}${r+1}`}var pp=e=>e.board,mp={X:1,O:2},hp={black:1,white:2},gp=e=>e.includes(`,`),_p=({legal:e})=>!e.every(gp);function vp(e,t){if(!gp(e))return hp[e];let{x:n,y:r}=ya(e);return mp[t[r]?.charAt(n)??``]}function yp(e,t){let n=vp(t,pp(e).rows);return n?cp(e.name).colours[n-1]:void 0}function bp(e){return e.result?void 0:e.moves.slice(-2).map(({move:t})=>pp(e).failed.find(e=>e.points.includes(t))).findLast(Boolean)}var xp=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>{let r=mp[e];return r?[{move:ba({x:n,y:t}),colour:r}]:[]})),Sp=(e,t)=>{let{seat:n,move:r}=e.moves[t]??{};if(!n||!r)return[];let[i,a]=[R(e,n),yp(e,r)];return gp(r)?[{text:L.placed(i,a??``,fp(r,pp(e))),sound:cp(e.name).name===`paper`?`pen`:`stone`}]:[{text:I.chose(i,a)}]};function Cp(e,t){let[n,r]=[fp(t,pp(e)),yp(e,t)];return r?L.stone(n,r):L.empty(n)}function wp({look:e,colour:t}){return k(`svg`,{class:`piece-icon`,viewBox:`-0.55 -0.55 1.1 1.1`,"aria-hidden":`true`,children:k(e.Piece,{colour:t,seed:t})})}function Tp({board:e,look:t,failed:n}){let{width:r,height:i,rows:a,last:o,winning:s,forbidden:c}=e,l=wa(),u=e=>e.map(ya).map(l).map(ba).join(` `);return k(b,{children:[k(hc,{size:e,columnLabel:t=>dp(t,e),rowLabel:e=>String(e+1),children:k(t.Surface,{width:r,height:i})}),o!==null&&k(Ta,{move:o,class:`last-move`,children:k(`rect`,{class:`last`,x:-.48,y:-.48,width:.96,height:.96,rx:.12})}),s.length>0&&k(`polyline`,{class:`winning`,points:u(s),pathLength:1}),xp(a).map(({move:e,colour:n})=>{let{x:i,y:a}=ya(e);return k(Ta,{move:e,class:e===o?`piece latest`:`piece`,children:k(t.Piece,{colour:n,seed:i+a*r})},e)}),n&&k(`polyline`,{class:`failed`,points:u(n)}),c.map(e=>k(Ta,{move:e,class:`forbidden`,children:[k(`circle`,{r:.26}),k(`path`,{d:`M-.18.18.18-.18`})]},e))]})}function Ep(e,t){let[n,{hint:r}]=[pp(e),e];if(t&&n.forbidden.includes(t))return I.forbidden(fp(t,n));if(r&&gp(r))return I.hint(fp(r,n));if(r)return I.hint(I.choose(yp(e,r)));if(e.legal.length>0&&n.black===null&&!e.hinting){let[,t]=cp(e.name).colours;return`${rs(e)}: ${_p(e)?I.pick(t):I.lay(n.to_lay)}`}let i=bp(e);return i?`${I.failed(i.why)} ${rs(e)}`:rs(e)}function em({table:e,play:t}){let n=cp(e.name);return k(`div`,{class:`swap2`,role:`group`,"aria-label":I.chooseColour,children:e.legal.map(r=>{let i=vp(r,pp(e).rows);return k(`button`,{class:`button`,onClick:()=>t(r),children:[i&&k(wp,{look:n,colour:i}),I.choose(yp(e,r))]},r)})})}var tm=[`...............`,`...............`,`.........X.....`,`....O...X.O....`,`...X.OOXOX..O..`,`..O.XOXXO.X....`,`.....OX.OX.....`,`....O..X.......`,`...............`,`...............`],nm=[`...............`,`...............`,`......OX.......`,`...O...XO.X....`,`.....XX....O...`,`...XO.O..O.....`,`........OX.....`,`...............`,`...............`,`...............`],rm={X:`N`,O:`B`},im=(e,t)=>`${e.map(e=>e.replace(/./g,e=>rm[e]??`0`)).join(`/`)}:${`NB`.charAt(t)}`,am={Board:function({table:e,play:t}){let n=pp(e),r=cp(e.name),i=e.hint!==null&&gp(e.hint)?e.hint:null,a=mp[n.next]??1,o=t=>t!==null&&e.legal.includes(t)?t:null,s=ll({table:e,size:n,countsUpwards:r.countsUpwards,news:i??n.last,describe:Cp,choose:(n,r)=>{let i=r!==`rough`&&e.legal.includes(n);return i&&t(n),i}}),[c,l]=[o(s.aimed),o(s.hovered)],u=c??l,d=bp(e)?.points,f=rt(()=>k(Tp,{board:n,look:r,failed:d}),[n,r,d]);return k(`div`,{class:A(`grid-game ${r.name}`,{pointing:l!==null}),children:[k(uc,{table:e,badge:e=>n.black!==null&&k(wp,{look:r,colour:e===n.black?1:2})}),k(io,{size:n,aim:s,hinted:i,children:[f,u&&k(Ta,{move:u,class:`ghost`,children:k(r.Piece,{colour:a,seed:0})})]}),_p(e)&&k(em,{table:e,play:t}),k(`div`,{class:`board-bar`,children:[c&&k(`button`,{class:`button primary`,onClick:()=>t(c),children:[k(P,{name:`check`}),I.confirm(fp(c,n))]}),k(St,{table:e,text:Ep(e,s.aimed),hidden:c!==null}),k(oa,{camera:s.camera})]})]})},Cover:function({name:e}){let t=cp(e),n=e===`renju`?{rows:nm,forbidden:[`7,4`]}:{rows:tm,forbidden:[]};return k(`svg`,{class:t.name,viewBox:`1.5 1.4 11 6`,preserveAspectRatio:`xMidYMid slice`,children:k(`g`,{transform:`rotate(-5 7 4.5)`,children:k(Tp,{look:t,board:{width:15,height:10,last:null,winning:[],...n}})})})},Editor:function(e){let[t,n]=[pp(e.table),cp(e.table.name)],r=(e,t)=>({mark:e,label:xo(n.colours[t]),icon:k(wp,{look:n,colour:t+1})});return k(Tl,{...e,look:n.name,countsUpwards:n.countsUpwards,rows:t.rows,pens:[r(`X`,0),r(`O`,1)],mover:+(t.next===`O`),draw:e=>k(Tp,{look:n,board:{...t,rows:e,last:null,winning:[],forbidden:[]}}),name:e=>fp(e,t),write:im})},Move:function({move:e,table:t}){return gp(e)?k(b,{children:fp(e,pp(t))}):k(b,{children:I.choose(yp(t,e))})},History:function({table:e}){if(e.moves.length===0)return k(`p`,{class:`no-moves`,children:I.noMoves});let[t,n]=[pp(e),cp(e.name)];return k(`ol`,{class:`move-list`,children:e.moves.map(({seat:r,move:i},a)=>{let o=vp(i,t.rows);return gp(i)?k(`li`,{children:[o&&k(wp,{look:n,colour:o}),fp(i,t)]},a):k(`li`,{class:`choice`,children:I.chose(R(e,r??0),yp(e,i))},a)})})},subtitle:I.subtitle,controls:[`undo`,`hint`,`resign`],shortcuts:[],switches:{caro:{name:`blocked-ends`,label:I.blockedEnds,off:{rules:`freestyle`}}},applies:function(e,{rules:t=``}){return e===`edge`?t.startsWith(`caro`):e!==`closed-overline`||t===`caro`},roleOf:function(e,t,{opening:n}){return n===`swap2`?e===1?I.laysThree:I.picksColour:xo(cp(t).colours[e===1?0:1])},regulars:[`Minh`,`Lan`],positionHelp:I.positionHelp},om=e=>e.replace(/@.*/,``),sm=e=>M(`truco-points`,{count:e}),cm={paulista:`Paulista`,mineiro:`Mineiro`,velha:`Manilha velha`,limpo:`Baralho limpo`},lm={6:`Seis!`,9:`Nove!`,10:`Dez!`,12:`Doze!`},um=e=>lm[e]??`Truco!`,U={subtitle:({mode:e=``,reraise:t=`on`})=>M(`truco-subtitle`,{mode:cm[e]??e,reraise:t}),inPairs:M(`truco-in-pairs`),team:e=>M(`online-team`,{side:e}),positionHelp:M(`truco-position-help`),card:(e,t)=>M(`truco-card`,{rank:M(`truco-rank`,{rank:e}),suit:t}),hiddenCard:M(`truco-hidden-card`),manilha:(e,t=!1)=>M(t?`truco-zap`:`truco-manilha`,{card:e}),playedDown:e=>M(`truco-played-down`,{card:e}),handOf:e=>M(`truco-hand-of`,{name:e}),trick:M(`truco-trick`),vira:M(`truco-vira`),manilhas:M(`truco-manilhas`),score:(e,t,n)=>M(`truco-score`,{team:e,score:t,target:n}),points:e=>e.join(`–`),stake:M(`truco-stake`),trickMark:(e,t)=>M(`truco-trick-mark`,{trick:e,outcome:t}),shout:um,answers:{accept:M(`truco-i-accept`),fold:M(`truco-i-fold`)},accept:e=>e===null?M(`truco-play-hand`):M(`truco-accept`,{stake:e}),fold:M(`truco-fold`),foldCost:e=>M(`truco-fold-cost`,{cost:e}),faceDown:M(`truco-face-down`),dealing:M(`truco-dealing`),answer:e=>M(`truco-answer`,{stake:e}),decide:e=>M(`truco-decide`,{score:e}),deciding:(e,t)=>M(`truco-deciding`,{score:e,team:t}),ferro:e=>M(`truco-ferro`,{turn:e}),blind:e=>M(`truco-blind`,{turn:e}),chooseDown:M(`truco-choose-down`),anyCard:M(`truco-any-card`),hint:e=>M(`truco-hint`,{advice:e}),hand:e=>M(`truco-hand`,{number:e}),played:e=>M(`truco-played`,{name:e}),hid:e=>M(`truco-hid`,{name:e}),raised:(e,t)=>M(`truco-raised`,{name:e,shout:um(t)}),accepted:(e,t)=>M(`truco-accepted`,{name:e,points:sm(t)}),folded:e=>M(`truco-folded`,{name:e}),tookTrick:e=>M(`truco-took-trick`,{name:e}),trickTied:M(`truco-trick-tied`),wonHand:(e,t)=>M(`truco-won-hand`,{team:e,points:sm(t)}),why:M(`truco-why`),handTied:M(`truco-hand-tied`)},dm=e=>e.charAt(0),fm=e=>e.charAt(1),pm=e=>e===`?`?U.hiddenCard:U.card(dm(e),fm(e)),mm=e=>e.board,hm=[`south`,`east`,`north`,`west`],gm=(e,t)=>om(e)===t,_m=`-down`,vm=e=>e.tricks.findLast(({plays:e})=>e.length>0),ym=e=>e.filter(({type:e})=>e===`deal`).length,bm=({type:e})=>e!==`trick`&&e!==`hand`;function xm({table:e,play:t,call:n,children:r}){let i=e.legal.find(e=>gm(e,n));if(!i)return null;let a=e.hint!==null&&gm(e.hint,n);return k(`button`,{class:A(`button ${n}`,{gold:n===`raise`,hinted:a}),"data-play":n===`accept`||void 0,onClick:()=>t(i),children:r})}function Sm({down:e,onDown:t,...n}){let{legal:r,hint:i}=n.table,{asked:a,next_stake:o,fold_cost:s}=mm(n.table);return k(b,{children:[k(`div`,{class:`calls`,children:[r.some(e=>e.endsWith(`-down`))&&k(`button`,{class:A(`button`,{hinted:!e&&!!i?.endsWith(`-down`)}),"aria-pressed":e,onClick:()=>t(!e),children:[k(P,{name:`flip`}),U.faceDown]}),k(xm,{call:`accept`,...n,children:[k(P,{name:`check`}),U.accept(a)]}),k(xm,{call:`raise`,...n,children:U.shout(o??0)})]}),k(xm,{call:`fold`,...n,children:[U.fold,` `,k(`small`,{children:U.foldCost(s)})]})]})}var Cm=`#e9ad2f`,wm=`#efc398`,Tm=`#4a2c1a`,Em=`#d9b25f`,eh=`#fff6e0`,th={K:{over:k(b,{children:[k(`path`,{d:`M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z`,fill:`#d8d2c6`}),k(`path`,{d:`M-4 11Q0 14 4 11`,fill:`none`,stroke:Tm,"stroke-width":`1.5`}),k(`path`,{d:`M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z`,fill:Cm}),k(`circle`,{cy:`-17`,r:`3`,fill:`currentColor`})]})},Q:{behind:k(`path`,{d:`M-22 22C-27-34 27-34 22 22Z`,fill:Tm}),over:k(b,{children:[k(`path`,{d:`M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z`,fill:Tm}),k(`path`,{d:`M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z`,fill:Cm}),k(`path`,{d:`M-4 9Q0 7.5 4 9 0 14-4 9Z`,fill:`#c22f22`}),k(`path`,{d:`M-16 9h0M16 9h0`,stroke:Cm,"stroke-width":`5`})]})},J:{over:k(b,{children:[k(`path`,{d:`M-13-13Q-12-31 0-28 12-31 13-13Z`,fill:Em}),k(`path`,{d:`M-13-17H13`,stroke:`currentColor`,"stroke-width":`4`,"stroke-linecap":`butt`}),k(`path`,{d:`M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z`,fill:Em}),k(`path`,{d:`M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z`,fill:Tm})]})}};function nh({rank:e}){let t=th[e];return k(`g`,{"stroke-linecap":`round`,children:[t?.behind,k(`path`,{d:`M-28 46Q-28 20 0 18 28 20 28 46Z`,fill:`currentColor`}),k(`path`,{d:`M-13 20 0 38 13 20 0 14Z`,fill:eh}),k(`path`,{d:`M-14 21 0 39 14 21M-24 42H24`,fill:`none`,stroke:Cm,"stroke-width":`2.5`}),k(`ellipse`,{rx:`15`,ry:`18`,fill:wm}),k(`path`,{d:`M-9 5h0M9 5h0`,stroke:`#e79a7c`,"stroke-width":`6`}),t?.over,k(`path`,{d:`M-6-1h0M6-1h0`,stroke:Tm,"stroke-width":`3.2`})]})}var rh={o:`M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z`,e:`M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z`,c:`M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z`,p:`M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z`},ih=e=>e===`o`||e===`c`?`red-suit`:`black-suit`;function ah({suit:e,x:t=0,y:n=0,size:r}){return k(`path`,{d:rh[e],fill:`currentColor`,transform:`translate(${t} ${n}) scale(${r/20})`})}var oh={2:[[0,-.7],[0,.7]],3:[[0,-1],[0,0],[0,1]],4:[[-1,-.7],[1,-.7],[-1,.7],[1,.7]],5:[[-1,-1],[1,-1],[0,0],[-1,1],[1,1]],6:[[-1,-1],[1,-1],[-1,0],[1,0],[-1,1],[1,1]],7:[[-1,-1],[1,-1],[0,-.5],[-1,0],[1,0],[-1,1],[1,1]]};function sh({rank:e,suit:t}){if(e===`A`)return k(ah,{suit:t,size:56});let n=oh[e];if(!n)return k(nh,{rank:e});let r=n.length>5?21:26;return n.map(([e,n],i)=>k(ah,{suit:t,x:20*e,y:29*n,size:r},i))}function ch({card:e}){let[t,n]=[dm(e),fm(e)];return k(`g`,{class:ih(n),children:[k(`text`,{class:`rank`,x:`20`,y:`34`,children:t}),k(ah,{suit:n,x:45,y:22,size:22}),k(`g`,{transform:`translate(50 86)`,children:k(sh,{rank:t,suit:n})})]})}var lh=()=>k(`g`,{class:`card-back`,transform:`translate(50 70)`,children:[k(`rect`,{x:`-43`,y:`-63`,width:`86`,height:`126`,rx:`6`}),k(`path`,{class:`trim`,d:`M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z`}),k(`path`,{class:`dots`,d:`M-24-42h0M24-42h0M-24 42h0M24 42h0`}),[0,90,180,270].map(e=>k(`path`,{class:`petal`,d:`M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z`,transform:`rotate(${e})`},e))]});function uh({card:e,manilha:t=!1}){return k(b,{children:[k(`rect`,{class:t?`card-stock gilt`:`card-stock`,x:`1`,y:`1`,width:`98`,height:`138`,rx:`9`}),e===`?`?k(lh,{}):k(ch,{card:e}),t&&k(`path`,{class:`star`,d:`m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z`})]})}function dh({card:e,manilhas:t=[],down:n=!1}){let r=!n&&t.includes(e),i=r?U.manilha(pm(e),e.endsWith(`p`)):pm(e);return k(`svg`,{class:`card`,viewBox:`0 0 100 140`,role:`img`,"aria-label":n?U.playedDown(i):i,children:k(uh,{card:n?`?`:e,manilha:r})})}function fh({card:e}){return k(`span`,{class:`card-chip ${ih(fm(e))}`,role:`img`,"aria-label":pm(e),children:[dm(e),k(`svg`,{viewBox:`-10 -10 20 20`,"aria-hidden":`true`,children:k(ah,{suit:fm(e),size:20})})]})}function ph({board:{vira:e,manilhas:t}}){return k(b,{children:[k(`figure`,{class:`deck`,children:[k(`div`,{children:[k(dh,{card:`?`}),e&&k(dh,{card:e},e)]}),e&&k(`figcaption`,{children:U.vira})]}),t.length>0&&k(`figure`,{class:`manilhas`,children:[k(`div`,{children:t.map(e=>k(fh,{card:e},e))}),k(`figcaption`,{children:U.manilhas})]})]})}var mh=[1,2,3],hh={open:null,tied:`equal`,won:`check`,lost:`close`};function gh({number:e,outcome:t}){let n=hh[t];return k(`span`,{class:`trick-mark ${t}`,role:`img`,"aria-label":U.trickMark(e,t),children:n&&k(P,{name:n})})}function _h({table:e,side:t}){let{score:n,target:r}=mm(e),i=n[t-1]??0,a=To(e,t);return k(`div`,{class:`team`,"data-side":t,role:`group`,"aria-label":U.score(a,i,r),children:[k(`strong`,{children:i},i),k(`b`,{children:a}),k(`div`,{class:`trick-marks`,children:mh.map(n=>k(gh,{number:n,outcome:function(e,t,n){let r=mm(e).tricks[n-1];return r?.done?r.winner===null?`tied`:So(e,r.winner)===t?`won`:`lost`:`open`}(e,t,n)},n))})]})}function vh({table:e}){let{stake:t}=mm(e);return k(`div`,{class:`scoreboard`,children:[k(_h,{table:e,side:1}),k(`p`,{class:`stake`,children:[k(`small`,{children:U.stake}),` `,k(`strong`,{children:t},t)]}),k(_h,{table:e,side:2})]})}function yh({remark:e,asked:t}){return e.type===`raise`?k(`p`,{class:A(`bubble`,{shout:e.stake===t}),children:U.shout(e.stake)}):k(`p`,{class:`bubble`,children:U.answers[e.type]})}function bh({table:e,seat:t,place:n,wrap:r=e=>e}){let{hands:i,manilhas:a,log:o,asked:s}=mm(e),c=i[t-1]??[],l=function(e,t){let n=e.findLastIndex(({type:e})=>e===`play`||e===`deal`)+1;return e.slice(n).findLast(e=>`seat`in e&&e.seat===t)}(o,t),u=c.some(e=>e!==`?`);return k(`div`,{class:`seat ${n}`,children:[k(lc,{table:e,seat:t}),k(`ul`,{class:A(`hand`,{open:u}),"aria-label":U.handOf(R(e,t)),children:c.map((e,t)=>k(`li`,{children:r(k(dh,{card:e,manilhas:a}),e,t)},e===`?`?t:e))},ym(o)),l&&k(yh,{remark:l,asked:s},o.indexOf(l))]})}function xh(e,t){switch(t.type){case`play`:return(t.card===null?U.hid:U.played)(R(e,t.seat));case`raise`:return U.raised(R(e,t.seat),t.stake);case`accept`:return U.accepted(R(e,t.seat),t.stake);case`fold`:return U.folded(R(e,t.seat));case`trick`:return t.winner===null?U.trickTied:U.tookTrick(R(e,t.winner));case`hand`:return t.winner===null?U.handTied:U.wonHand(To(e,t.winner),t.points)}}function Sh(e,t){let{next_stake:n,asked:r,blind:i}=mm(e);return gm(t,`raise`)?U.shout(n??0):gm(t,`accept`)?U.accept(r):gm(t,`fold`)?U.fold:i?U.anyCard:t.endsWith(`-down`)?U.playedDown(pm(t)):pm(t)}function Ch(e){let{log:t,asked:n,deciding:r,score:i,ferro:a,blind:o}=mm(e),s=t.at(-1),c=rs(e),l=e.legal.length>0;if(e.paused||e.hinting)return c;if(s?.type===`hand`)return xh(e,s);if(e.result)return``;if(!s)return U.dealing;if(e.hint)return U.hint(Sh(e,e.hint));if(r!==null){let t=i[r-1]??0;return l?U.decide(t):U.deciding(t,To(e,r))}return n!==null&&l?U.answer(n):s.type===`trick`?`${xh(e,s)}. ${c}`:o?U.blind(c):a?U.ferro(c):c}function wh({board:e,place:t}){let n=vm(e);return k(`div`,{class:`trick`,role:`group`,"aria-label":U.trick,children:n?.plays.map(({seat:r,card:i,down:a})=>k(`div`,{class:A(`played ${t(r)}`,{best:n.winner===r,beaten:n.done&&n.winner!==r}),children:k(dh,{card:i,down:a,manilhas:e.manilhas})},`${r} ${i}`))})}var Th={deal:M(`analysis-truco-deal`),calls:{raise:M(`reasons-raise`),accept:M(`reasons-accept`),fold:M(`reasons-fold`)},down:M(`reasons-down`),blindCard:e=>M(`analysis-truco-blind-card`,{place:e}),points:e=>M(`analysis-truco-points`,{team:e}),leads:M(`analysis-truco-leads`),yourSeat:M(`analysis-truco-your-seat`),pickPartners:M(`analysis-truco-pick-partners`),pickVira:M(`analysis-truco-pick-vira`),pickCards:e=>M(`analysis-truco-pick-cards`,{left:e}),whatDid:e=>M(`analysis-truco-what-did`,{name:e}),likely:e=>M(`analysis-truco-likely`,{name:e})},Eh={raise:M(`reasons-raise`),accept:M(`reasons-accept`),fold:M(`reasons-fold`)},eg=[`position`,`tricks`,`table`,`their_raise`,`seats`,`manilhas`],tg=e=>Ti(Math.round(10*e)/10+0),ng=e=>Si(`fuzzy-${e}`)??e.replaceAll(`_`,` `),rg=e=>Si(`reasons-label-${e}`)??na(ng(e)),ig=e=>e.map(({name:e})=>ng(e)).join(` ${M(`reasons-or`)} `),ag=e=>e.replace(/(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,(e,t,n,r)=>{if(!t||!r)return M(e===`and`?`reasons-and`:`reasons-or`);let i={variable:ng(t),term:ng(r)};return M(n?`reasons-is-not`:`reasons-is`,i)}),og=({terms:e})=>e.filter(({degree:e})=>e>0).sort((e,t)=>t.degree-e.degree),W={holding:M(`reasons-holding`),chances:M(`reasons-chances`),calls:Eh,play:M(`reasons-play`),down:M(`reasons-down`),chosen:M(`reasons-chosen`),percent:Ei,likely:e=>M(`reasons-likely`,{seat:e}),anyOfRank:e=>M(`reasons-any-of-rank`,{rank:e}),aggression:e=>M(`reasons-aggression`,{index:`${e>0?`+`:``}${tg(e)}`}),passive:M(`reasons-passive`),aggressive:M(`reasons-aggressive`),controller:e=>Si(`reasons-controller-${e}`)??e,inputs:M(`reasons-inputs`),rules:M(`reasons-rules`),rule:e=>M(`reasons-rule`,{number:e}),noRule:M(`reasons-no-rule`),sentence:e=>{let[t=``,n=``]=e.replace(/^if /i,``).split(` then `);return[`${M(`reasons-if`,{clauses:ag(t)})} `,M(`reasons-then`,{clauses:ag(n)})]},variable:rg,reading:e=>{let[t,n]=og(e);if(e.name.endsWith(`_card`)&&e.value===0)return M(`reasons-no-card`);if(!t)return tg(e.value);let r=ig(n&&t.degree<1?[t,n]:[t]);return eg.includes(e.name)?r:`${tg(e.value)}, ${r}`},conclusion:e=>{let t={variable:rg(e.name),terms:ig(og(e))||M(`reasons-undecided`)};return e.name===`card`?M(`reasons-conclusion`,t):M(`reasons-conclusion-chance`,{...t,chance:Ei(e.value)})}};function sg({move:e}){let t=om(e);return t.startsWith(`deal`)?k(`b`,{children:Th.deal}):t.startsWith(`card`)?k(b,{children:Th.blindCard(Number(t.slice(-1)))}):k(b,{children:[Th.calls[t]??(!t.startsWith(`?`)&&k(fh,{card:t.slice(0,2)})),t.endsWith(`-down`)&&` ${Th.down}`]})}function cg(e){let t=nt(null);return D(()=>{t.current?.scrollIntoView({block:`nearest`})},[e]),t}var lg=e=>tc(e.game).options.mode??``;function ug({table:e,picked:t=[],taken:n=[],onPick:r}){let i=Array.from(lg(e)===`limpo`?`QJKA23`:`4567QJKA23`),a=Array.from(`oecp`).flatMap(e=>i.map(t=>t+e));return k(`div`,{class:`card-picker`,style:{"--ranks":i.length},children:a.map(e=>k(`button`,{"aria-pressed":t.includes(e),disabled:n.includes(e),onClick:()=>r(e),children:k(fh,{card:e})},e))})}function dg({title:e,isWanted:t,children:n}){let r=cg();return k(`details`,{class:`recorder`,open:t,ref:t?r:void 0,children:[k(`summary`,{"aria-live":`polite`,children:e}),n]},t)}function fg({table:e,play:t,isWanted:n}){let[r,i]=E(e.viewer??1),[a,o]=E([]),s=+![`mineiro`,`velha`].includes(lg(e)),c=function(e,t){let n=lg(e)===`mineiro`?10:11,r=mm(e).score.map(e=>e>=n),i=r[(t+1)%2]&&!r[t%2];return e.seats.length===4&&i?[t,(t+1)%4+1]:[t]}(e,r),l=z(s+3*c.length).map(e=>a[e]??null),u=l.slice(s,s+3).filter(e=>e===null).length,d=u>0?Th.pickCards(u):Th.pickPartners;return k(dg,{title:s>0&&l[0]===null?Th.pickVira:d,isWanted:n,children:[e.moves.length===0&&k(bl,{label:Th.yourSeat,value:r,entries:e.seats.map((t,n)=>[n+1,R(e,n+1)]),onChange:i}),k(ug,{table:e,picked:l,onPick:function(n){let r=l.includes(n),i=l.with(l.indexOf(r?n:null),r?null:n);if(o(i),i.includes(null))return;let a=e.seats.map((e,t)=>{let n=c.indexOf(t+1);return n<0?[`?`,`?`,`?`]:i.slice(s+3*n).slice(0,3)});t([`deal`,s>0?i[0]:`-`,...a].join(`:`))}})]})}var pg=[{card:`Kc`,turn:-22},{card:`Qo`,turn:0},{card:`4p`,turn:22}];function mg({share:e,children:t}){return k(`li`,{class:`share`,style:{"--share":`${100*e}%`},children:[k(`span`,{children:t}),k(`b`,{children:W.percent(e)})]})}function hg({reading:e}){let{name:t,value:n,range:r,terms:i}=e,a=Math.min(100,Math.max(0,100*(n-r[0])/(r[1]-r[0])));return k(`li`,{children:[k(`small`,{children:W.variable(t)}),W.reading(e),k(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[i.map(({name:e,degree:t,outline:n})=>k(`polygon`,{points:`0,100 ${n.map(([e,t])=>`${e},${100-t}`).join(` `)} 100,100`,"fill-opacity":.6*t},e)),k(`line`,{x1:a,x2:a,y1:-10,y2:110})]})]})}function gg({rule:e}){let[t,n]=W.sentence(e);return k(b,{children:[t,k(`strong`,{children:n})]})}function _g({controller:e}){let{name:t,inputs:n,rules:r,outputs:i}=e;return k(`section`,{children:[k(`h3`,{children:W.controller(t)}),k(`p`,{children:i.map(W.conclusion).join(` `)}),k(`ul`,{class:`inputs`,"aria-label":W.inputs,children:n.map(e=>k(hg,{reading:e},e.name))}),k(`ul`,{"aria-label":W.rules,children:r.map(({number:e,text:t,strength:n})=>k(mg,{share:n,children:[k(`small`,{children:W.rule(e)}),` `,k(gg,{rule:t})]},e))}),r.length===0&&k(`p`,{children:W.noRule})]})}var vg=12;function yg({index:e}){return k(`figure`,{class:`gauge`,children:[k(`figcaption`,{children:W.aggression(e)}),k(`div`,{"aria-hidden":`true`,children:[k(`small`,{children:W.passive}),k(`span`,{style:{"--place":`${50+50*e/vg}%`}}),k(`small`,{children:W.aggressive})]})]})}function bg({likely:{seat:e,cards:t}}){return k(`section`,{children:[k(`h3`,{children:W.likely(e)}),k(`ul`,{"aria-label":W.likely(e),children:t.map(([e,t])=>k(mg,{share:t,children:e.length>1?k(fh,{card:e}):W.anyOfRank(e)},e))})]})}function xg({move:e}){let t=W.calls[e];return t?k(b,{children:t}):k(b,{children:[W.play,` `,k(fh,{card:e.slice(0,2)}),` `,e.endsWith(`-down`)&&W.down]})}var Sg={dots:iu,draughts:xf,gomoku:am,truco:{Board:function({table:e,play:t}){let n=mm(e),r=function(e){let t=nt(1);return t.current=e.viewer??e.handover??t.current,t.current}(e),i=t=>function(e,t,n){return hm[(e-t+n)%n*hm.length/n]??`north`}(t,r,e.seats.length),[a,o]=E(!1);O(()=>o(!1),[e.moves.length]);let s=(i,o,s)=>{let c=function(e,t,n,r){return t===`?`?e.filter(e=>/^card\d$/.test(e))[n]:e.find(e=>e===(r?t+_m:t))}(e.legal,o,s,a),l=!!e.hint?.startsWith(o),u=o===`?`?n.hands[r-1]?.length:o;return k(`button`,{class:A(`held`,{down:a,hinted:l}),"data-play":!0,disabled:!c,onClick:()=>c&&t(c),children:i},u)};return k(`div`,{class:`truco`,children:[k(vh,{table:e}),k(`div`,{class:`felt baize`,"data-seats":e.seats.length,children:[k(ph,{board:n}),k(wh,{board:n,place:i}),e.seats.map((t,n)=>{let r=n+1,a=r===e.viewer?s:void 0;return k(bh,{table:e,seat:r,place:i(r),wrap:a},r)}),k(St,{class:`prompt`,table:e,text:a?U.chooseDown:Ch(e)}),k(Sm,{table:e,play:t,down:a,onDown:o})]})]})},Cover:function(){return k(`svg`,{class:`baize`,viewBox:`-125 -92 250 180`,children:pg.map(({card:e,turn:t})=>k(`g`,{transform:`rotate(${t} 0 130) translate(-50 -78)`,children:k(uh,{card:e})},e))})},History:function({table:e,explain:t}){let{log:n}=mm(e),r=n=>n!==null&&e.explained.includes(n)&&k(`button`,{class:`why`,onClick:()=>t?.(n),children:U.why});return k(`ol`,{class:`log`,children:n.map((t,i)=>k(`li`,{"data-event":t.type,children:[t.type===`deal`?U.hand(ym(n.slice(0,i+1))):xh(e,t),t.type===`deal`&&t.vira&&k(`small`,{children:[U.vira,` `,k(fh,{card:t.vira})]}),t.type===`play`&&t.card&&k(fh,{card:t.card}),t.type===`hand`&&k(`span`,{children:U.points(t.score)}),r(function(e,t){let n=e[t];return n&&bm(n)?e.slice(0,t).filter(bm).length:null}(n,i))]},i))})},Reasons:function({why:e}){let t=e,{cards:n,chances:r}=t;return k(`div`,{class:`reasons`,children:[k(`p`,{class:`holding`,children:[W.holding,n.map(e=>k(fh,{card:e},e))]}),k(`ul`,{"aria-label":W.chances,children:r.map(([e,t],n)=>k(mg,{share:t,children:[k(xg,{move:e}),` `,n===0&&k(`strong`,{children:W.chosen})]},e))}),`likely`in t?t.likely.map(e=>k(bg,{likely:e},e.seat)):k(b,{children:[k(yg,{index:t.aggression}),t.controllers.map(e=>k(_g,{controller:e},e.name))]})]})},Move:sg,Editor:function({table:e,onChange:t}){let{score:n,target:r,leader:i}=mm(e),[{score:a,leader:o},s]=gl({score:n.map(e=>Math.min(e,r-1)),leader:i}),c=`${a.join(`-`)}/${o}`;return D(()=>t(c),[c]),k(`div`,{class:`card-panel`,children:[a.map((t,n)=>k(yl,{label:Th.points(To(e,n+1)),value:t,entries:z(r).map(e=>[e,String(e)]),onChange:e=>s({score:a.with(n,e)})},n)),k(bl,{label:Th.leads,value:o,entries:e.seats.map((t,n)=>[n+1,R(e,n+1)]),onChange:e=>s({leader:e})})]})},Recorder:function(e){let{table:t,unseen:n,play:r,isWanted:i}=e,[a]=t.turn;if(a===void 0)return t.result?null:k(fg,{...e},t.moves.length);if(n.length===0)return null;let{vira:o,hands:s,tricks:c}=mm(t),l=n.filter(e=>e in Th.calls),u=l.length<n.length,d=[o,...s.flat(),...c.flatMap(({plays:e})=>e.map(({card:e})=>e))];return k(dg,{title:Th.whatDid(R(t,a)),isWanted:i,children:[u&&k(ug,{table:t,taken:d,onPick:r}),k(`div`,{class:`buttons`,children:[...l,...u&&c[0]?.done?[`?`+_m]:[]].map(e=>k(`button`,{class:`button`,onClick:()=>r(e),children:k(sg,{move:e})},e))})]})},Inference:function({why:e,table:t}){return e.likely.map(({seat:e,cards:n})=>k(`section`,{class:`inference`,children:[k(`h3`,{children:Th.likely(R(t,e))}),k(`ul`,{children:n.map(([e,t])=>k(`li`,{style:{"--share":`${100*t}%`},children:[e.length>1?k(fh,{card:e}):k(`b`,{children:e}),k(`small`,{children:W.percent(t)})]},e))})]},e))},subtitle:U.subtitle,score:e=>U.points(mm(e).score),isLucky:!0,controls:[`hint`,`resign`],shortcuts:[{label:U.inPairs,options:{seats:`4`}}],roleOf:(e,t,{seats:n})=>n===`4`?U.team(2-e%2):null,partner:`level7`,regulars:[`Cida`,`Tião`,`Bia`,`Zeca`],positionHelp:U.positionHelp}};function G({family:e}){let t=Sg[e];if(!t)throw Error(`no board is registered for the family "${e}"`);return t}var Cg={inaccuracy:`?!`,mistake:`?`,blunder:`??`},wg=(e,t)=>e.flatMap(({ply:e,judgement:n})=>n?.fault?[{...n,fault:n.fault,ply:e,move:t[e]??``}]:[]),Tg=({better:e,best:t,move:n})=>({lines:[{moves:e,value:t}],wrong:n}),Eg=(e,{ply:t,side:n})=>e.find(e=>e.ply>t&&e.side===n),e_={inaccuracy:M(`review-inaccuracy`),mistake:M(`review-mistake`),blunder:M(`review-blunder`)},K={review:M(`review-title`),reviewing:M(`review-reviewing`),game:M(`review-game`),graph:e=>M(`review-graph`,{name:e}),counts:(e,t,n)=>[M(`review-inaccuracies`,{count:e}),M(`review-mistakes`,{count:t}),M(`review-blunders`,{count:n})].join(` · `),unjudged:M(`review-unjudged`),luck:M(`review-luck`),parts:{decisions:M(`review-decisions`),deals:M(`review-deals`),rest:M(`review-rest`)},points:e=>Ti(100*e,{maximumFractionDigits:0,signDisplay:`exceptZero`}),fault:e=>e_[e],slip:({fault:e,best:t,played:n,points:r})=>r?M(`review-points-lost`,{fault:e_[e],count:r}):M(`review-slip`,{fault:e_[e],best:Ei(t),played:Ei(n)}),better:M(`review-better`),retry:M(`review-retry`),attempts:{asked:M(`review-asked`),judging:M(`review-judging`),good:M(`review-good`),bad:M(`review-bad`),other:M(`review-other`)},nextSlip:M(`review-next-slip`),reveal:M(`review-reveal`),done:M(`review-done`)};function t_({table:e,slip:t,attempt:n,next:r,onRetry:i,onEnd:a,children:o}){let{Move:s}=G(e),c=n===`good`;return k(`div`,{class:`retry ${n}`,children:[k(`p`,{role:`status`,children:[K.attempts[n],` `,n===`asked`&&k(s,{move:t.move,table:e})]}),(n===`bad`||n===`other`)&&k(`button`,{class:`button primary`,onClick:()=>i(t),children:K.retry}),c&&r&&k(`button`,{class:`button primary`,onClick:()=>i(r),children:K.nextSlip}),c&&o,k(`button`,{class:`button`,onClick:a,children:c?K.done:K.reveal})]})}function n_(e,t){let n=e.children.find(e=>e.move===t),r=n??{move:t,tags:[],parent:e,children:[],ply:e.ply+1};return n||e.children.push(r),r}function r_(e,t){for(let n of t){let{move:t,tags:r=[],variations:i=[]}=typeof n==`string`?{move:n}:n,a=n_(e,t);a.tags.push(...r);for(let t of i)r_(e,t);e=a}}function i_(e){let t={move:``,tags:[],parent:null,children:[],ply:0};return r_(t,e),t}function a_(e){let t=[];for(let n=e;n;n=n.parent)t.push(n);t.reverse();for(let n=e.children[0];n;n=n.children[0])t.push(n);return t}var o_=e=>e.slice(1).map(({move:e})=>e),s_=e=>o_(a_(e).slice(0,e.ply+1)),c_=e=>e.parent?.children[0]===e?e.parent.children.slice(1):[],l_=e=>a_(e).slice(Math.max(e.ply,1)),u_=e=>l_(e).map(e=>{let[{move:t,tags:n},r]=[e,c_(e).map(u_)];return n.length+r.length===0?t:{move:t,tags:n,variations:r}});function d_(e){for(let t=e;t.parent;t=t.parent)if(t.parent.children[0]!==t)return t;return null}function f_(e,t){let n=e.parent?.children;n?.splice(n.indexOf(e),1),n?.splice(t,0,e)}function p_(e,{moves:t,index:n,steps:r}){let i=t.reduce(n_,e);return r_(i.parent??e,r),f_(i,n),i}var m_={notes:[],accounts:null},h_=new WeakMap,g_=(e,t)=>h_.set(e,t);function __(e,t,n,r=0){let[,i]=E({}),a=(n&&h_.get(n))??m_;return D(()=>{if(n===null||a.accounts)return;let o=[],s={...t,moves:o_(n)};return e.ask({type:`review`,spot:s,from:r},e=>{e.type===`note`&&(o=[e.note,...o.filter(({ply:t})=>t>e.note.ply)]);let t=e.type===`accounts`?e.accounts:[];h_.set(n,{notes:o,accounts:e.type===`note`?null:t}),i({})})},[n,e.status]),a}function v_(e,t,n,r){let i=n&&r?.parent===n.from?r:null,a=[n?.slip.better[0],n?.slip.move].indexOf(i?.move),{notes:o,accounts:s}=__(e,t,rt(()=>i&&a<0?a_(i).slice(0,i.ply+1):null,[i]),n?.slip.ply);return i?a>=0?a===0?`good`:`bad`:s?o[0]?.judgement?.fault===null?`good`:`bad`:`judging`:`asked`}var y_=e=>`Player ${e}`,b_=[{stored:`You`,shown:N.you},...z(4).map(e=>({stored:y_(e+1),shown:N.player(e+1)}))],x_=e=>b_.find(({stored:t})=>t===e)?.shown??e,S_=e=>b_.find(({shown:t})=>t===e)?.stored??e,C_=e=>({...e,name:x_(e.name)}),w_=e=>({...e,seats:e.seats.map(C_),room:e.room&&{...e.room,chat:e.room.chat.map(C_)}});function T_(e){switch(e.type){case`table`:return{...e,table:w_(e.table)};case`replay`:return{...e,film:{...e.film,table:w_(e.film.table)}};case`history`:{let t=e=>e.map(e=>e.map(C_));return{...e,games:e.games.map(e=>({...e,teams:t(e.teams)}))}}case`lobby`:{let t=e=>e.map(e=>e&&x_(e));return{...e,rooms:e.rooms.map(e=>({...e,names:t(e.names)}))}}default:return e}}var E_=[`resignation`,`time`,`agreement`,`forfeit`];function e1({game:e,position:t,moves:n,ply:r,ending:i,names:a,seat:o,task:s}){let c={ending:i?.reason,winner:i?.winner},l={game:e,position:t,moves:n?.join(` `),...c,seat:o,task:s},u=new URLSearchParams;for(let[e,t]of Object.entries(l))t&&u.set(e,String(t));if(r!==void 0&&r!==n?.length&&u.set(`ply`,String(r)),a?.some(Boolean))for(let e of a)u.append(`name`,e);return`#/analysis?${u.toString().replace(/%(2C|3A|3D|2F)/g,decodeURIComponent)}`}function t1(e){let[t,n]=[e.get(`game`),e.get(`task`)],r=e.get(`moves`)?.split(` `).filter(Boolean)??[],i=t=>/^\d+$/.test(e.get(t)??``)?Number(e.get(t)):null,a=E_.find(t=>t===e.get(`ending`));return t===null?null:{game:t,position:e.get(`position`),moves:r,ply:Math.min(i(`ply`)??1/0,r.length),ending:a?{winner:i(`winner`),reason:a}:null,names:e.getAll(`name`),seat:i(`seat`),task:n===`review`||n===`set-up`?n:null}}function n1(e){let t=e.seats.flatMap(({yours:e},t)=>e?[t+1]:[]);return e1({game:nc(e),position:e.position,moves:e.moves.map(({move:e})=>e),ending:e.result?.reason===`board`?null:e.result,names:e.seats.map(({name:e})=>S_(e)),seat:t.length===1?t[0]:null,task:`review`})}function r1({game:e,player:t}){let n=new URLSearchParams({...e&&{game:e},...t&&{player:t}}).toString();return n&&`?${n}`}var q={home:`#/`,lobby:`#/lobby`,games:`#/games`,analysis:`#/analysis`,study:(e={})=>`#/study${r1(e)}`,results:e=>`#/study/results${r1(e)}`,table:e=>`#/t/${e}`,replay:({table:e,round:t})=>`#/games/${e}/${t}`};function i1(e){let[t=``,n]=e.split(/\?(.*)/),[,r,i,a=``]=t.split(`/`);if(r===`t`&&i)return{page:`table`,id:i};if(r===`games`&&i&&/^\d{1,9}$/.test(a))return{page:`replay`,game:{table:i,round:Number(a)}};if(r===`lobby`||r===`games`)return{page:r};let o=new URLSearchParams(n);return r===`analysis`?{page:r,opening:t1(o)}:r===`study`?{page:i===`results`?i:r,game:o.get(`game`),player:o.get(`player`)}:{page:`home`}}function a1(){let[e,t]=E(()=>i1(location.hash));return D(()=>{let e=()=>{t(i1(location.hash)),scrollTo(0,0)};return addEventListener(`hashchange`,e),()=>removeEventListener(`hashchange`,e)},[]),e}function o1(){let e=nt(null);return O(()=>{let t=e.current;return t?.showModal(),()=>t?.close()},[]),e}function s1({title:e,tools:t,onClose:n,children:r}){let i=o1(),a=at();return k(`dialog`,{ref:i,class:`dialog`,"aria-labelledby":a,onClose:n,children:[k(`header`,{children:[k(`h2`,{id:a,children:e}),t,k(`button`,{class:`button bare`,"aria-label":N.close,onClick:n,children:k(P,{name:`close`})})]}),r]})}function c1({view:e,class:t=``,look:n,children:r}){return k(`svg`,{class:`diagram ${t}`,"data-look":n,viewBox:e.join(` `),style:{"--ratio":e[2]/e[3]},"aria-hidden":`true`,children:r})}var l1={rules:M(`rules-button`),title:e=>M(`rules-title`,{game:e}),verdicts:{wins:M(`rules-wins`),fails:M(`rules-fails`),allowed:M(`rules-allowed`),forbidden:M(`rules-forbidden`),captures:M(`rules-captures`),misses:M(`rules-misses`)}},u1=[`wins`,`allowed`,`captures`];function d1({verdict:e}){let[t,n]=[u1.includes(e),l1.verdicts[e]];return k(`span`,{class:A(`verdict-mark`,{ticked:t}),role:`img`,"aria-label":n,title:n,children:k(P,{name:t?`check`:`close`})})}function f1({rules:e,draw:t}){return k(`div`,{class:`rule-list`,children:e.map(({title:e,text:n,cases:r=[],figures:i})=>k(`section`,{children:[k(`div`,{children:[k(`h3`,{children:e}),` `,k(`p`,{children:n.join(` `)}),r.length>0&&k(`ul`,{children:r.map(e=>k(`li`,{children:e},e))})]}),k(`div`,{class:`diagrams`,children:i.map(({scene:e,alt:n,verdict:r})=>k(`figure`,{children:[k(`div`,{role:`img`,"aria-label":n,children:t(e)}),r&&k(d1,{verdict:r})]},n))})]},e))})}function p1(e){let t=e.split(`/`);return{width:t[0]?.length??0,height:t.length}}var m1=e=>e.split(`/`).flatMap((e,t)=>Array.from(e,(e,n)=>({x:n,y:t,mark:e}))).filter(({mark:e})=>e!==`.`),h1=`XO34`,g1={X:`1`,x:`1`,O:`2`,o:`2`},_1={X:`1`,x:`2`,O:`2`,o:`1`};function v1({picture:e,last:t,base:n,covered:r}){let i=t=>e.replace(/\w/g,e=>t[e]??e).split(`/`),a=(e,t)=>t?[{seat:e,chain:t.split(` `),ply:0,covered:e===2}]:[];return{...p1(e),dots:i(g1),holders:i(_1),bases:[...a(2,r),...a(1,n)],last:t??null}}var J={goal:M(`rules-goal`),mostPoints:M(`rules-dots-most-points`),baseDot:e=>M(`rules-dots-base-dot`,{points:e}),lostDot:e=>M(`rules-dots-lost-dot`,{points:e}),komi:e=>M(`rules-dots-komi`,{points:e}),ends:M(`rules-dots-ends`),altGoal:M(`rules-dots-alt-goal`),turn:M(`rules-turn`),place:(e,t)=>M(`rules-dots-place`,{width:e,height:t}),headStart:M(`rules-dots-head-start`),allPrey:M(`rules-dots-all-prey`),altFirstDot:M(`rules-dots-alt-first-dot`),altStart:M(`rules-dots-alt-start`),capturing:M(`rules-dots-capturing`),surround:M(`rules-dots-surround`),atOnce:M(`rules-dots-at-once`),whenYouChoose:M(`rules-dots-when-you-choose`),closedForGood:M(`rules-dots-closed-for-good`),altClosed:M(`rules-dots-alt-closed`),altGap:M(`rules-dots-alt-gap`),edge:M(`rules-edge`),edgeIsSafe:M(`rules-dots-edge-is-safe`),altEdge:M(`rules-dots-alt-edge`),trap:M(`rules-dots-trap`),trapCloses:M(`rules-dots-trap-closes`),altTrap:M(`rules-dots-alt-trap`),pools:M(`rules-dots-pools`),poolsCount:M(`rules-dots-pools-count`),halves:M(`rules-dots-halves`),altPool:M(`rules-dots-alt-pool`),rescue:M(`rules-dots-rescue`),goFree:M(`rules-dots-go-free`),altRescue:M(`rules-dots-alt-rescue`),grounding:M(`rules-dots-grounding`),mayGround:M(`rules-dots-may-ground`),groundingCost:M(`rules-dots-grounding-cost`),altGrounding:M(`rules-dots-alt-grounding`)},y1=`2,0 3,1 2,2 1,1`,b1={empty:`....../..a.../....../......`,cross:`....../..ab../..dc../......`,"double-cross":`....../.abef./.dchg./......`,"four-crosses":`ab...ab/dc...dc/......./ab...ab/dc...dc`};function x1(e){let[t,n,r]=[e.komi,e[`base-dot`],e[`lost-dot`]];return{title:J.goal,text:[J.mostPoints,...au(n!==`1`,J.baseDot(Number(n))),...au(r!==`0`,J.lostDot(Number(r))),...au(t!==`0`,J.komi(Number(t))),J.ends],figures:[{scene:{picture:`.XX.O./XooXO./.XoX.O/O.X...`,base:`1,0 2,0 3,1 3,2 2,3 1,2 0,1`},alt:J.altGoal}]}}function S1({size:e=``,start:t=``,seats:n}){let r=t===`empty`;return{title:J.turn,text:[J.place(...ou(e)),...au(!r,J.headStart),...au(n!==`2`,J.allPrey)],figures:[{scene:{picture:function(e,t){return(b1[e]??``).replace(/\w/g,e=>{let n=`abcdefgh`.indexOf(e),[r,i]=[n%4,Math.floor(n/4)];return r<4-4%t?h1.charAt((i+r)%t):`.`})}(t,Number(n)),last:r?`2,1`:void 0},alt:r?J.altFirstDot:J.altStart}]}}var C1=e=>({title:J.capturing,text:[J.surround,e?J.whenYouChoose:J.atOnce,J.closedForGood],figures:[{scene:{picture:`.X../XoX./.X../....`,base:`1,0 2,1 1,2 0,1`,last:`1,2`},alt:J.altClosed,verdict:`captures`},{scene:{picture:`.X../XOX./X.../..X.`,last:`2,3`},alt:J.altGap,verdict:`misses`}]}),w1=()=>({title:J.edge,text:[J.edgeIsSafe],figures:[{scene:{picture:`....../XX..../OOX.../XX..../......`,last:`2,2`,hasEdge:!0},alt:J.altEdge,verdict:`misses`}]}),T1=()=>({title:J.trap,text:[J.trapCloses],figures:[{scene:{picture:`..X../.XoX./..X..`,base:y1,last:`2,1`},alt:J.altTrap}]}),E1=()=>({title:J.pools,text:[J.poolsCount,J.halves],figures:[{scene:{picture:`..XX../.X..X./..XX..`,pool:`2,0 3,0 4,1 3,2 2,2 1,1`},alt:J.altPool}]}),e0=()=>({title:J.rescue,text:[J.goFree],figures:[{scene:{picture:`...X.../..XoX../.XoXoX./..XoX../...X...`,base:`3,0 4,1 5,2 4,3 3,4 2,3 1,2 2,1`,covered:`3,1 4,2 3,3 2,2`,last:`5,2`},alt:J.altRescue,verdict:`captures`}]}),t0=()=>({title:J.grounding,text:[J.mayGround,J.groundingCost],figures:[{scene:{picture:`......./..X..X./XXX.O../...X.../.......`,loose:`5,1 3,3`,hasEdge:!0},alt:J.altGrounding}]});function n0({scene:e}){let t=v1(e);return k(c1,{class:A(`paper`,{"off-the-edge":!e.hasEdge}),view:[-.6,-.6,t.width+.2,t.height+.2],children:[k(_c,{board:t}),e.pool&&k(vs,{seat:1,chain:e.pool.split(` `),class:`pool`}),e.loose?.split(` `).map(e=>k(Ta,{move:e,class:`loose`,children:k(`circle`,{r:.45})},e))]})}function r0({picture:e,route:t,atFarRow:n},r){let i={size:r,algebraic:!1,turned:!1},a=p1(e).width===r?{x:0,y:0}:{x:1,y:n?0:2},o=({x:e,y:t})=>fd({x:e+a.x,y:t+a.y},i)??0;return{layout:i,corner:a,pieces:m1(e).map(e=>({square:o(e),mark:e.mark})),path:t?.split(` `).map(ya).map(o)??[]}}function i0({scene:e,size:t,look:n}){let{layout:r,corner:i,pieces:a,path:o}=r0(e,t),{width:s,height:c}=p1(e.picture),l=e.atFarRow?.3:0,u=(e,t)=>{let[n,{x:i,y:a}]=[Eu(t,1),dd(e,r)];return k(`g`,{transform:`translate(${i+.5} ${a+.5})`,children:n&&k(xu,{...n})},e)};return k(c1,{look:n,view:[i.x,i.y-l,s,c+l],children:[k(bd,{layout:r}),k(_d,{layout:r,path:o}),a.map(({square:e,mark:t})=>u(e,t)),e.crowned&&u(o.at(-1)??0,`W`)]})}var Y={goal:M(`rules-goal`),lineUp:M(`rules-gomoku-line-up`),fiveBeatsBans:e=>M(`rules-gomoku-five-beats-bans`,{side:xo(e)}),altFive:M(`rules-gomoku-alt-five`),turn:M(`rules-turn`),starts:e=>M(`rules-gomoku-starts`,{side:xo(e)}),place:(e,t)=>M(`rules-gomoku-place`,{width:e,height:t}),full:M(`rules-gomoku-full`),altTurn:M(`rules-gomoku-alt-turn`),swap2:M(`rules-gomoku-swap2`),layThree:(e,t)=>M(`rules-gomoku-lay-three`,{first:xo(e),second:xo(t)}),pickOrAdd:M(`rules-gomoku-pick-or-add`),movesNext:e=>M(`rules-gomoku-moves-next`,{side:xo(e)}),altSwap2:M(`rules-gomoku-alt-swap2`),blocked:M(`rules-gomoku-blocked`),blockedFails:M(`rules-gomoku-blocked-fails`),altBothEnds:M(`rules-gomoku-alt-both-ends`),altOneEnd:M(`rules-gomoku-alt-one-end`),edge:M(`rules-edge`),edgeOpen:M(`rules-gomoku-edge-open`),edgeBlocks:M(`rules-gomoku-edge-blocks`),altEdge:M(`rules-gomoku-alt-edge`),six:M(`rules-gomoku-six`),sixWins:M(`rules-gomoku-six-wins`),sixFails:M(`rules-gomoku-six-fails`),sixAlwaysWins:M(`rules-gomoku-six-always-wins`),sixWinsUnblocked:M(`rules-gomoku-six-wins-unblocked`),noSix:e=>M(`rules-gomoku-no-six`,{side:xo(e)}),freeSide:e=>M(`rules-gomoku-free-side`,{side:xo(e)}),altSix:M(`rules-gomoku-alt-six`),altSixBlocked:M(`rules-gomoku-alt-six-blocked`),altSixFor:e=>M(`rules-gomoku-alt-six-for`,{side:xo(e)}),threes:M(`rules-gomoku-threes`),noThrees:e=>M(`rules-gomoku-no-threes`,{side:xo(e)}),openThree:M(`rules-gomoku-open-three`),altThrees:M(`rules-gomoku-alt-threes`),fours:M(`rules-gomoku-fours`),noFours:e=>M(`rules-gomoku-no-fours`,{side:xo(e)}),four:M(`rules-gomoku-four`),altFours:M(`rules-gomoku-alt-fours`)},a0=(e,t,n,r=!1)=>({scene:{picture:e,atEdge:r},alt:t,verdict:n?`wins`:`fails`}),o0=(e,t)=>({scene:{picture:e},alt:t,verdict:`forbidden`});function s0({rules:e,"closed-overline":t}){let n=e===`freestyle`||e===`caro`,r=t!==`fails`,i=r?Y.sixAlwaysWins:Y.sixWinsUnblocked;return{title:Y.six,text:[e===`caro`?i:n?Y.sixWins:Y.sixFails],figures:[a0(`.XXXxXX..`,Y.altSix,n),...au(e===`caro`,a0(`OXXXxXXO.`,Y.altSixBlocked,r))]}}var c0=({edge:e})=>[{title:Y.blocked,text:[Y.blockedFails],figures:[a0(`.OXXxXXO.`,Y.altBothEnds,!1),a0(`.OXXxXX..`,Y.altOneEnd,!0)]},{title:Y.edge,text:[e===`blocks`?Y.edgeBlocks:Y.edgeOpen],figures:[a0(`XXxXXO..`,Y.altEdge,e!==`blocks`,!0)]}],l0=([e,t])=>[{title:Y.threes,text:[Y.noThrees(e),Y.openThree],figures:[o0(`......./...X.../...X.../.XX*.../.......`,Y.altThrees)]},{title:Y.fours,text:[Y.noFours(e),Y.four],figures:[o0(`....X../....X../....X../OXXX*../.......`,Y.altFours)]},{title:Y.six,text:[Y.noSix(e),Y.freeSide(t)],figures:[o0(`.XXX*XX..`,Y.altSixFor(e)),a0(`.OOOoOO..`,Y.altSixFor(t),!0)]}],u0=([e,t])=>({title:Y.swap2,text:[Y.layThree(e,t),Y.pickOrAdd,Y.movesNext(t)],figures:[{scene:{picture:`.....X./.X...../...O.../.......`},alt:Y.altSwap2}]});function d0(e,t){let{rules:n=``,size:r=``,opening:i}=e,[a,o]=[n===`renju`,i===`swap2`];return[{title:Y.goal,text:[Y.lineUp,...au(a,Y.fiveBeatsBans(t[0]))],figures:[a0(`.....x./..O.X../..OXO../..X.O../.X.....`,Y.altFive,!0)]},{title:Y.turn,text:[...au(!o,Y.starts(t[0])),Y.place(...ou(r)),Y.full],figures:[{scene:{picture:`......./...XO../..x..../.......`},alt:Y.altTurn}]},...au(o,u0(t)),...au(n.startsWith(`caro`),...c0(e)),...a?l0(t):[s0(e)]]}var f0={width:12,height:10};function p0({picture:e,atEdge:t}){let n={x:+!t,y:1},r=new Map(m1(e).map(({x:e,y:t,mark:r})=>[ba({x:e+n.x,y:t+n.y}),r])),i=e=>[...r].flatMap(([t,n])=>e.includes(n)?[t]:[]),a=e=>r.get(e)?.replace(`*`,`.`).toUpperCase()??`.`,o=z(f0.height).map(e=>z(f0.width).map(t=>a(ba({x:t,y:e}))).join(``)),s=i(`xo`)[0]??null;return{corner:n,board:{...f0,rows:o,last:s,forbidden:i(`*`),winning:[]}}}function m0({scene:e,look:t}){let{corner:n,board:r}=p0(e),{width:i,height:a}=p1(e.picture),[o,s]=[e.atEdge?.7:0,a===1?.1:0];return k(c1,{class:A(t.name,{"one-row":a===1,"off-the-edge":!e.atEdge}),view:[n.x-.5-o,n.y-.5-s,i+o,a+2*s],children:k(Tp,{board:r,look:t})})}var X={goal:M(`rules-goal`),target:e=>M(`rules-truco-target`,{points:e}),tricks:M(`rules-truco-tricks`),pairs:M(`rules-truco-pairs`),altTrick:M(`rules-truco-alt-trick`),order:M(`rules-truco-order`),weakestFirst:e=>M(`rules-truco-weakest-first`,{ranks:e}),anyCard:M(`rules-truco-any-card`),altOrder:M(`rules-truco-alt-order`),manilhas:M(`truco-manilhas`),byVira:M(`rules-truco-by-vira`),wrapToFours:M(`rules-truco-wrap-to-fours`),wrapToQueens:M(`rules-truco-wrap-to-queens`),suitOrder:M(`rules-truco-suit-order`),fixedManilhas:M(`rules-truco-fixed-manilhas`),fixedOrder:M(`rules-truco-fixed-order`),altVira:M(`rules-truco-alt-vira`),altFixed:M(`rules-truco-alt-fixed`),ties:M(`rules-truco-ties`),tie:M(`rules-truco-tie`),afterTie:M(`rules-truco-after-tie`),altTie:M(`rules-truco-alt-tie`),truco:M(`rules-truco-truco`),call:(e,t)=>M(`rules-truco-call`,{plain:e,raised:t}),answer:M(`rules-truco-answer`),answerOrRaise:M(`rules-truco-answer-or-raise`),alternate:M(`rules-truco-alternate`),oneYes:M(`rules-truco-one-yes`),altStakes:e=>M(`rules-truco-alt-stakes`,{stakes:e}),faceDown:M(`rules-truco-face-down`),hide:M(`rules-truco-hide`),oneHides:M(`rules-truco-one-hides`),altFaceDown:M(`rules-truco-alt-face-down`),brink:e=>M(`rules-truco-brink`,{score:e}),playOrFold:(e,t,n)=>M(`rules-truco-play-or-fold`,{score:e,raised:t,plain:n}),partnersLook:M(`rules-truco-partners-look`),noRaising:M(`rules-truco-no-raising`),altScore:(e,t)=>M(`rules-truco-alt-score`,{first:e,second:t}),ferro:M(`rules-truco-ferro`),lastHand:e=>M(`rules-truco-last-hand`,{score:e}),blind:M(`rules-truco-blind`)},h0=12,g0=({mode:e})=>e===`mineiro`||e===`velha`?null:`Ko`,_0=e=>g0(e)?[`Ao`,`Ae`,`Ac`,`Ap`]:[`7o`,`Ae`,`7c`,`4p`],v0=({mode:e})=>e===`mineiro`?[2,4,6,10,12]:[1,3,6,9,12],y0=({mode:e})=>e===`limpo`?`Qo Jp Kc Ao 2e 3c`:`4o 5e 6c 7p Qo/Jp Kc Ao 2e 3c`,b0=(e,t,n,r)=>({title:e,text:t,figures:[{scene:n,alt:r}]});function x0(e){let[t,n]=[g0(e),_0(e)],r=n.join(` `);if(!t){let e=[X.fixedManilhas,X.fixedOrder];return b0(X.manilhas,e,{picture:r,manilhas:n},X.altFixed)}let i=e.mode===`limpo`?X.wrapToQueens:X.wrapToFours,a={picture:`${t} → ${r}`,manilhas:n};return b0(X.manilhas,[X.byVira,i,X.suitOrder],a,X.altVira)}function S0(e){let[t,n]=[e.seats===`4`,e.ferro===`blind`],[r,i]=[y0(e),v0(e)],[a,o]=i,s=h0-a,c=r.split(/[ /]/).map(e=>e.charAt(0));return[b0(X.goal,[X.target(h0),X.tricks,...au(t,X.pairs)],{picture:t?`Qe Jc Ke < 2p`:`Ke < 2p`},X.altTrick),b0(X.order,[X.weakestFirst(c.join(`\xA0`)),X.anyCard],{picture:r},X.altOrder),x0(e),b0(X.ties,[X.tie,X.afterTie],{picture:`3o = 3p`},X.altTie),b0(X.truco,[X.call(a,o),e.reraise===`on`?X.answerOrRaise:X.answer,X.alternate,...au(t,X.oneYes)],{picture:i.join(` `)},X.altStakes(i.join(`, `))),b0(X.faceDown,[X.hide,...au(t,X.oneHides)],{picture:`? < Qe`},X.altFaceDown),b0(X.brink(s),[X.playOrFold(s,o,a),...au(t,X.partnersLook),X.noRaising],{picture:`${s} : 6`},X.altScore(s,6)),b0(X.ferro,[X.lastHand(s),...au(n,X.blind)],{picture:`${s} ${n?`? ? ?`:`:`} ${s}`},X.altScore(s,s))]}var C0=({picture:e})=>e.split(`/`).map(e=>e.split(` `));function w0(e){return/^(\w[oecp]|\?)$/.test(e)?`card`:/^\d+$/.test(e)?`number`:`sign`}var T0={card:100,number:84,sign:64},E0=36,ev=480,tv=152,nv=14;function rv(e){let t=0;return e.map((n,r)=>{let i=w0(n)===`card`&&w0(e[r-1]??``)===`card`?t-E0:t;return t=i+T0[w0(n)],{thing:n,x:i}}).map(({thing:e,x:n})=>({thing:e,x:n-t/2}))}function iv({thing:e,manilha:t}){let n=w0(e);return n===`card`?k(uh,{card:e,manilha:t}):k(`g`,{class:`felt-${n}`,transform:`translate(${T0[n]/2} 70)`,children:[n===`number`&&k(`circle`,{r:38}),k(`text`,{children:e})]})}function av({scene:e}){let t=C0(e);return k(c1,{class:`baize`,view:[-240,-14,ev,t.length*tv+nv],children:t.flatMap((t,n)=>rv(t).map(({thing:t,x:r})=>k(`g`,{transform:`translate(${r} ${n*tv})`,children:k(iv,{thing:t,manilha:e.manilhas?.includes(t)??!1})},`${r},${n}`)))})}var ov={dots:function({options:e}){var t;return k(f1,{rules:(t=e.rules===`polish`,[x1(e),S1(e),C1(t),w1(),t?E1():T1(),e0(),...au(e.rules===`russian`,t0())]),draw:e=>k(n0,{scene:e})})},draughts:function({name:e,options:t}){return k(f1,{rules:vu(t),draw:n=>k(i0,{scene:n,size:su(t),look:e})})},gomoku:function({name:e,options:t}){let n=cp(e);return k(f1,{rules:d0(t,n.colours),draw:e=>k(m0,{scene:e,look:n})})},truco:function({options:e}){return k(f1,{rules:S0(e),draw:e=>k(av,{scene:e})})}};function sv({game:e,options:t,onClose:n}){let r=ov[e.family];return k(s1,{title:l1.title(e.title),onClose:n,children:r&&k(r,{name:e.name,options:t})})}function cv(e){let[t,n]=E(!1);return k(b,{children:[t&&k(sv,{...e,onClose:()=>n(!1)}),k(ia,{icon:`rules`,label:l1.rules,look:`bare`,onClick:()=>n(!0)})]})}function lv(e,t){let n=nt(e);O(()=>{n.current!==e&&t(n.current),n.current=e},[e])}function uv(e,t){let n=pm(t);return mm(e).manilhas.includes(t)?U.manilha(n):n}function dv(e,t){let{log:n,target:r}=mm(e);if(t.type===`deal`)return function(e,t){let{hands:n,log:r}=mm(e),i=(n[(e.viewer??0)-1]?.filter(e=>e!==`?`)??[]).map(t=>uv(e,t)).join(`; `);return[{text:U.hand(ym(r)),sound:`card`},...t?[{text:L.vira(pm(t))}]:[],...i?[{text:L.dealt(i)}]:[]]}(e,t.vira);let i={text:xh(e,t)},a=t===n.at(-1)?[]:[i];switch(t.type){case`play`:{let{seat:n,card:r}=t;return[{text:r?L.played(R(e,n),uv(e,r)):i.text,sound:`card`}]}case`raise`:return[{...i,sound:`shout`}];case`accept`:case`fold`:return[{...i,sound:`disc`}];case`trick`:return a;case`hand`:{let n=t.score.map((t,n)=>U.score(To(e,n+1),t,r));return[...a,...n.map(e=>({text:e}))]}}}var fv={dots:fs,draughts:(e,t)=>{let n=Cu(e),{last:r,before:i,squares:a}=n,{seat:o,move:s}=e.moves[t]??{};if(!o||!s)return[];let c=R(e,o);if(t<e.moves.length-1||!r||i===null)return[{text:L.played(c,hd(s,n))}];let l=e=>md(e,n),[u,d]=[r.path[0]??0,r.path.at(-1)??0],f=r.captured.map(l).join(`, `),p=f?{text:L.jumped(c,l(u),l(d),f),sound:`capture`}:{text:L.moved(c,l(u),l(d)),sound:`disc`};return Eu(a,d)?.king&&!Eu(i,u)?.king?[p,{text:L.crowned(l(d))}]:[p]},gomoku:Sp,truco:(e,t)=>function(e,t){let n=e.flatMap((e,t)=>bm(e)?[t]:[]);return e.slice(n[t]??e.length,n[t+1])}(mm(e).log,t).flatMap(t=>dv(e,t))},pv=4;function mv(e,t){let n=t.round!==e.round,[r,i]=[n?0:e.moves.length,t.moves.length];if(i<r)return[{text:i===0?L.backToStart:L.backTo(i)}];let a=i-r>pv?i-1:r,o=e=>fv[t.family]?.(t,a+e)??[];return[...n?[{text:L.newGame}]:[],...z(i-a).flatMap(o)]}function hv({table:e}){return lv(e,t=>{for(let{text:n}of mv(t,e))bt(n);!t.result&&e.result&&(bt(as(e,e.result)),bt(os(e,e.result)))}),k(yt,{})}function gv(){let e=nt(null),[t,n]=E(0);return O(()=>{let t=new ResizeObserver(()=>n(e.current?.offsetHeight??0));return e.current&&t.observe(e.current),()=>t.disconnect()},[]),[e,t]}var _v=!1;addEventListener(`keydown`,()=>_v=!0,!0),addEventListener(`pointerdown`,()=>_v=!1,!0);function vv(){let e=nt(null);return D(()=>{let t=e.current;if(!t)return;let n=()=>{let e=document.activeElement;if(e!==t&&!e?.matches(`body, :disabled`))return;let n=t.querySelector(`[data-play]:not(:disabled)`)??t;n!==e&&n.focus({focusVisible:_v,preventScroll:!_v})},r=e=>{e.repeat&&e.key===`Enter`&&e.preventDefault()},i=new MutationObserver(n);return i.observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`disabled`,`inert`,`data-play`]}),t.addEventListener(`keydown`,r),n(),()=>i.disconnect()},[]),e}function yv(e){let{table:t,play:n,explain:r,back:i,tools:a,chat:o,panel:s,cover:c,children:l}=e,{Board:u,History:d,subtitle:f}=G(t),p=vv(),[m,h]=gv();return k(`main`,{class:`table`,"data-plies":t.moves.length,style:{"--dock-height":`${h}px`},children:[k(`header`,{children:[i,k(`h1`,{children:t.title}),k(`small`,{children:f(tc(t.game).options)}),a]}),k(hv,{table:t}),k(`div`,{ref:p,class:`stage`,role:`group`,"aria-label":t.title,tabIndex:-1,children:[k(u,{table:t,play:n}),c]}),k(`div`,{ref:m,class:`dock`,children:l}),o,s?k(`div`,{class:`coach-panel`,children:s}):k(`section`,{class:`history`,"aria-label":N.history,children:[k(`h2`,{children:N.history}),k(`div`,{class:`scroll`,tabIndex:0,children:k(d,{table:t,explain:r})})]})]})}function bv({href:e,label:t}){return k(`a`,{class:`button bare`,href:e,"aria-label":t,title:t,children:k(P,{name:`back`})})}function xv({title:e,subtitle:t,tools:n,children:r}){return k(`main`,{class:`page`,children:[k(`header`,{children:[k(bv,{href:q.home,label:N.allGames}),k(`h1`,{children:e}),t&&k(`small`,{children:t}),n]}),r]})}function Sv({value:e,save:t}){let[n,r]=E(!0);return O(()=>r(e===null||t(e)),[e]),n?null:k(`p`,{role:`alert`,class:`said`,children:B.unstored})}var Cv=6,wv=e=>Math.max(.01,Math.min(e,.99));function Tv({table:e,chance:t}){return k(`div`,{class:`chances`,style:{"--share":`${100*(t??.5)}%`},children:[1,2].map(n=>k(`p`,{children:[k(`span`,{children:To(e,n)}),k(`b`,{children:t===null?`…`:B.percent(wv(n===1?t:1-t))})]},n))})}function Ev({table:e,advice:t,onPlay:n,onPoint:r}){let{Move:i,Inference:a}=G(e),o=t?.why??null;return k(b,{children:[k(`ol`,{class:`best-lines`,"aria-label":B.bestLines,onMouseLeave:()=>r(0),children:t?.lines.map(({moves:t,value:a,probability:o,proven:s},c)=>k(`li`,{children:k(`button`,{onClick:()=>t[0]&&n(t[0]),onMouseEnter:()=>r(c),children:[k(`b`,{children:s?B.proven(a):B.percent(wv(a))}),k(`span`,{children:t.slice(0,Cv).map((t,n)=>k(`span`,{children:[k(i,{move:t,table:e}),` `]},n))}),o!==null&&k(`small`,{children:B.often(o)})]})},c))}),a&&o!==null&&k(a,{why:o,table:e})]})}var ey=3e3,ty=2e4;function ny({thinkMs:e,onThink:t,...n}){let{advice:r}=n,i=e>0,a=i&&r!==null&&r.depth>0;return k(`section`,{class:`engine`,"aria-label":B.engine,children:[k(`header`,{children:[k(`label`,{class:`switch`,children:[k(`input`,{type:`checkbox`,role:`switch`,checked:i,onChange:()=>t(i?0:ey)}),B.engine]}),a&&k(`small`,{children:B.depth(r.depth)}),a&&r.done&&e<ty&&!r.lines[0]?.proven&&k(`button`,{class:`button bare`,onClick:()=>t(ty),children:B.deeper})]}),i&&k(Ev,{...n})]})}function ry(e,t){let{startsMidPair:n}=G(e);if(!n)return{label:`${t+1}.`,isReply:!1};let r=t+Number(n(e)),i=r%2==1;return{label:`${(r>>1)+1}${i?`...`:`.`}`,isReply:i}}function iy({notes:e,slips:t,plies:n,ply:r,flipped:i,label:a,onSeek:o}){let s=e=>100*e/Math.max(n,1),c=e.flatMap(({ply:e,chance:t})=>t===null?[]:[{ply:e,x:s(e),y:100*(i?t:1-t)}]),l=c.map(({x:e,y:t})=>`${e},${t}`).join(` `),[u,d]=[c[0],c.at(-1)];return k(`div`,{ref:cg(),class:`graph`,role:`img`,"aria-label":a,onClick:({currentTarget:e,clientX:t})=>{let{left:r,width:i}=e.getBoundingClientRect();o(Math.round(n*(t-r)/i))},children:[k(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,children:[u&&d&&k(`polygon`,{points:`${u.x},100 ${l} ${d.x},100`}),k(`path`,{class:`even`,d:`M0 50h100`}),k(`polyline`,{points:l}),r!==null&&k(`path`,{class:`here`,d:`M${s(r)} 0v100`})]}),t.map(({ply:e,fault:t})=>k(`b`,{class:`glyph ${t}`,style:{left:`${s(e)}%`,top:`${c.findLast(t=>t.ply<=e)?.y??50}%`},children:Cg[t]},e))]})}function ay({account:{inaccuracies:e,mistakes:t,blunders:n,luck:r}}){return k(b,{children:[k(`p`,{children:K.counts(e,t,n)}),r&&k(`dl`,{class:`luck`,"aria-label":K.luck,children:[`decisions`,`deals`,`rest`].map(e=>k(`div`,{children:[k(`dt`,{children:K.parts[e]}),k(`dd`,{children:K.points(r[e])})]},e))})]})}var oy=e=>()=>{e(),scrollTo(0,0)};function sy({slip:e,table:t,ply:n,accounts:r,onSeek:i,onRetry:a}){let{Move:o}=G(t),[s,c]=[e.better[0],n===e.ply];return k(`li`,{"aria-current":c,children:[k(`button`,{class:`slip`,onClick:oy(()=>i(e.ply)),children:[k(`b`,{class:`glyph ${e.fault}`,"aria-hidden":`true`,children:Cg[e.fault]}),k(`span`,{children:[k(`small`,{children:ry(t,e.ply).label}),` `,k(o,{move:e.move,table:t}),k(`small`,{class:`cost`,children:K.slip(e)}),c&&s&&k(`strong`,{children:[K.better,` `,k(o,{move:s,table:t})]})]})]}),k(`button`,{class:`button`,disabled:!r,onClick:oy(()=>a(e)),children:K.retry})]})}function cy(e){let{table:t,notes:n,accounts:r,slips:i,plies:a,ply:o,onSeek:s}=e,[c,l]=E(e.side),u=r?.find(({side:e})=>e===c)??r?.[0],d=u?.side??c,f=t.seats.every(e=>e.side<=2)?d:1,p=i.filter(e=>e.side===d);return k(`section`,{class:`review`,"aria-label":K.review,"aria-busy":!r,children:[k(`h2`,{children:K.graph(To(t,f))}),k(iy,{notes:n,plies:a,ply:o,onSeek:s,slips:p,flipped:f===2,label:K.graph(To(t,f))}),!r&&k(`progress`,{"aria-label":K.reviewing,value:n.length,max:a+1}),r&&r.length>1&&k(`div`,{class:`sides`,children:r.map(e=>k(`button`,{class:`button`,"aria-pressed":e===u,onClick:()=>l(e.side),children:k(`span`,{children:To(t,e.side)})},e.side))}),u&&k(ay,{account:u}),r?.length===0&&k(`p`,{class:`aside`,children:K.unjudged}),k(`ol`,{class:`slips`,children:p.map(t=>k(sy,{slip:t,...e},t.ply))})]})}var ly=[`level1`,`level2`,`level3`,`level4`,`level5`,`level6`,`level7`,`master`],uy=.34,dy=e=>Math.max(0,Math.min(e,ly.length-1));function fy(e,t,n,r){if(n?t<Math.round(e):t>Math.round(e))return e;let i=t===Math.round(e)?e:t;return dy(n?r?i+uy:t+1:i-uy)}var py=e=>dy(Number(Et(`skill.${e}`))||0),my=(e,t)=>tn(`skill.${e}`,String(t)),hy=e=>ly[Math.round(py(e))]??``;function gy({family:e,players:t}){return(t.find(({name:t})=>t===hy(e))??t[0])?.name??null}function _y(e,t,n){let r=t.length===4&&t[(n+2)%4],i=e.players.find(({name:t})=>t===G(e).partner);return r?i?.name:void 0}var vy={options:{},seats:{},thinkMs:1e3,pace:`normal`,access:`screen`,clock:null,position:``},yy=(e,t)=>[t[e.name]?.trim().replaceAll(`,`,`.`)].find(Boolean)??e.default,by=({options:e},t)=>Object.fromEntries(e.map(e=>[e.name,yy(e,t)]));function xy(e,t,n){let r={};for(let e of t){let t=yy(e,n);t!==e.default&&(r[e.name]=t)}return ec(e,r)}var Sy=(e,t)=>e.players.find(({name:e})=>e===t.player);function Cy(e,t){let n=e.options.find(({name:e})=>e===`seats`),r=n?Number(yy(n,t.options)):2,i=t.access!==`screen`,a=Array.from({length:r},(e,n)=>{let r=t.seats[n];return r&&(i||r.player!==``)?r:n===0?{name:``,player:null,options:{}}:null}),o=a.map(e=>e?.player===null),s=t=>i?``:_y(e,o,t)??gy(e);return a.map((e,t)=>e??{name:``,player:s(t),options:{}})}function wy(e,t,n,r){let i=y_(t+1);return e[t]?.player?n[t]??i:e.filter(({player:e})=>e===null).length===1?r:i}var Ty=({thinkMs:e,pace:t,access:n,clock:r})=>({think_ms:e,pace:t,access:n,clock:r});function Ey(e,t,n,r=`You`){return{game:xy(e.name,e.options,t.options),position:t.position.trim()||null,moves:[],seats:Cy(e,t).map((t,i,a)=>{if(t.player===``)return null;let o=Sy(e,t);return{name:t.name.trim()||wy(a,i,n,r),player:o?xy(o.name,o.options,t.options):null}}),...Ty(t)}}function e2(e,t,n){let{regulars:r}=G(e),i=e.seats.map((e,t)=>t+1===n),a=e=>({name:r[e]??y_(e+1),player:_y(t,i,e)??gy(t)}),o=i.map((e,t)=>e?{name:`You`,player:null}:a(t)),s=e.moves.map(({move:e})=>e);return{game:nc(e),position:e.position,moves:s,seats:o,...Ty(vy)}}function t2({session:e,table:t,seat:n}){let r=e.games.find(({name:e})=>e===t.name);if(!r||t.result)return null;let i=n!==null&&t.seats[n-1]?n:t.viewer??1;return k(`button`,{class:`button`,disabled:e.busy,onClick:()=>e.send({type:`create`,setup:e2(t,r,i)}),children:[k(P,{name:`resume`}),B.playOn]})}function n2({session:e,table:t,start:n,root:r,node:i,deletions:a,...o}){let{ownSeat:s,isReviewed:c,onEdit:l,onReview:u}=o,[{parent:d},f]=[i,a.at(-1)],p=d?.children.includes(i),m=()=>{var e,t,n;return l(d??r,[...a,(e=i,t=e.parent?.children??[],n=t.indexOf(e),t.splice(n,1),{moves:s_(e),index:n,steps:u_(e)})].slice(-20))};return k(`div`,{class:`buttons`,children:[u&&k(`button`,{class:`button gold`,onClick:u,children:[k(P,{name:`chart`}),K.review]}),k(t2,{session:e,table:t,seat:s}),k(`a`,{class:`button`,href:e1({...n,moves:s_(i),task:`set-up`}),children:[k(P,{name:`pen`}),B.edit]}),p&&d_(i)&&k(`button`,{class:`button`,onClick:function(){(function(e){for(let t=d_(e);t;t=d_(t))f_(t,0)})(i),l(i,a)},children:B.makeMain}),p&&!c&&k(`button`,{class:`button`,onClick:m,children:B.prune}),f&&k(`button`,{class:`button`,onClick:()=>l(p_(r,f),a.slice(0,-1)),children:[k(P,{name:`undo`}),B.undoPrune]})]})}var r2=(e,t)=>e.flatMap(({name:e,values:n})=>t.includes(e)?n:[]),i2=e=>r2(e,[`GC`,`C`,`comment`]).join(` `),a2=e=>r2(e,[`before`]).join(` `),o2=e=>r2(e,[`after`]).join(` `),s2=[`!`,`?`,`!!`,`??`,`!?`,`?!`];function c2({name:e,values:t}){let n=t[0]===`2`?2:1;switch(e){case`mark`:return t;case`glyph`:return t.map(e=>s2[Number(e)-1]??`$${e}`);case`TE`:return[`!`.repeat(n)];case`BM`:return[`?`.repeat(n)];case`IT`:return[`!?`];case`DO`:return[`?!`];default:return[]}}var l2=e=>[...new Set(e.flatMap(c2))],u2=e=>e.filter(({name:e})=>!/^(Result|Termination|RE)$/i.test(e)),d2=({text:e})=>e?k(`i`,{class:`comment`,children:[e,` `]}):null,f2=e=>i2(e.tags)+o2(e.tags)!==``||c_(e).length>0;function p2(e){let{from:t,cursor:n,table:r,faults:i,onGo:a}=e,{Move:o}=G(r);return l_(t).map((t,s,c)=>{let[l,u]=[i.get(t),a2(t.tags)],d=l2(t.tags).filter(e=>!l||e!==Cg[l]),[{label:f,isReply:p},m]=[ry(r,t.ply-1),c[s-1]],h=m&&!f2(m)&&!u;return k(b,{children:[k(d2,{text:u}),k(`button`,{class:`ply`,"aria-current":t===n,tabIndex:t===n?0:-1,onClick:()=>a(t),children:[!(p&&h)&&k(`small`,{children:f}),k(o,{move:t.move,table:r}),d.length>0&&k(`span`,{children:d.join(` `)}),l&&k(`b`,{role:`img`,"aria-label":K.fault(l),children:Cg[l]})]}),k(d2,{text:i2(t.tags)}),c_(t).map(t=>k(`div`,{class:`variation`,children:k(p2,{...e,from:t})},t.move)),k(d2,{text:o2(t.tags)})]},t.ply)})}function m2({root:e,tags:t,...n}){let r=nt(null);return O(()=>{let e=r.current;if(!e)return;let t=e.querySelector(`[aria-current="true"]`),[n,i]=[t?.offsetTop??0,t?.offsetHeight??0];n>=e.scrollTop&&n+i<=e.scrollTop+e.clientHeight||(e.scrollTop=n-(e.clientHeight-i)/2)},[n.cursor]),k(`section`,{"aria-label":B.moves,class:`move-tree`,children:[k(`h2`,{children:B.moves}),k(`div`,{ref:r,class:`scroll`,tabIndex:0,children:[k(d2,{text:i2(t)}),e.children.length===0&&k(`p`,{class:`aside`,children:B.noMoves}),k(p2,{...n,from:e})]})]})}function h2({root:e,table:t,node:n,cursor:r,unseen:i,review:a,engine:o,...s}){let{session:c,start:l,tags:u,ownSeat:d,deletions:f,onPlay:p,onGo:m,onRetry:h,onReview:g,onEdit:_}=s,{line:v,slips:y,ply:ee,accounts:te}=a,{Recorder:x}=G(t),ne=a_(e),re=ne.length>1&&(ne.at(-1)!==v?.at(-1)||te?.length===0);return k(b,{children:[x&&k(x,{table:t,unseen:i,play:p,isWanted:n.children.length===0&&ee===null}),v&&k(cy,{...a,table:t,onRetry:h,plies:v.length-1,onSeek:e=>m(v[e])}),k(ny,{...o,table:t,onPlay:p}),k(m2,{root:e,tags:u,cursor:r,table:t,onGo:m,faults:new Map(y.map(e=>[v?.[e.ply+1],e.fault]))}),k(n2,{session:c,table:t,start:l,root:e,node:n,ownSeat:d,deletions:f,onEdit:_,isReviewed:ee!==null,onReview:re?()=>g(ne):null})]})}var g2=(e,t)=>x_([e[t-1]].find(Boolean)??y_(t)),_2=(e,t,n)=>({...e,seats:e.seats.map((e,r)=>({...e,name:g2(t,r+1),yours:n===null||n===r+1}))}),Z={openATable:M(`online-open-a-table`),openTableOf:e=>M(`online-open-table-of`,{game:e}),haveACode:M(`online-have-a-code`),join:M(`online-join`),watch:M(`online-watch`),openTables:M(`online-open-tables`),emptyLobby:M(`online-empty-lobby`),openSeats:e=>M(`online-open-seats`,{count:e}),seats:M(`online-seats`),you:M(`online-you`),sit:M(`online-sit`),sitAt:e=>M(`online-sit-at`,{seat:e}),leave:M(`online-leave`),free:M(`online-free`),waitsFor:e=>M(`online-waits-for`,{name:e}),calledOff:M(`online-called-off`),startsWhenFull:M(`online-starts-when-full`),startedBy:e=>M(`online-started-by`,{name:e}),bots:M(`online-bots`),partner:M(`online-partner`),startWithBots:M(`online-start-with-bots`),startNow:M(`online-start-now`),invite:M(`online-invite`),link:M(`online-link`),copy:M(`online-copy`),copied:M(`online-copied`),code:M(`online-code`),qrCode:M(`online-qr-code`),scan:M(`online-scan`),onlyHere:M(`online-only-here`,{command:`folkplay serve --host 0.0.0.0`}),chat:M(`online-chat`),message:M(`online-message`),send:M(`online-send`),phrases:[M(`online-good-luck`),M(`online-nice-move`),M(`online-oops`),M(`online-your-turn`),M(`online-good-game`),M(`online-thanks`)],spectator:M(`online-spectator`),asked:(e,t)=>t===null?Si(`online-asked-${e}`)??``:M(`online-asked-count`,{forecast:t}),asks:(e,t)=>M(`online-asks`,{name:e,what:t}),awaits:(e,t)=>M(`online-awaits`,{names:e,what:t}),declined:(e,t)=>M(`online-declined`,{name:e,what:t}),agree:M(`online-agree`),decline:M(`online-decline`),watching:e=>M(`online-watching`,{others:e}),spectators:e=>M(`online-spectators`,{count:e}),standInSoon:(e,t)=>M(`online-stand-in-soon`,{name:e,seconds:t}),standsIn:e=>M(`online-stands-in`,{name:e}),standInMoved:e=>M(`online-stand-in-moved`,{name:e}),choiceSoon:(e,t)=>M(`online-choice-soon`,{name:e,seconds:t}),deserted:e=>M(`online-deserted`,{name:e}),claim:e=>M(`online-claim-${e}`),callOffSoon:e=>M(`online-call-off-soon`,{seconds:e}),botMissing:e=>M(`online-bot-missing`,{name:e})};function v2({text:e}){let t=nt(null),[n,r]=E(!1);return k(`div`,{class:`inline`,children:[k(`input`,{ref:t,type:`text`,readOnly:!0,"aria-label":Z.link,value:e}),k(`button`,{class:`button`,onClick:function(){t.current?.select(),r(document.execCommand(`copy`))},children:[k(P,{name:n?`check`:`copy`}),n?Z.copied:Z.copy]})]})}var y2=({hostname:e})=>/^(localhost|127\..*|\[::1\])$/.test(e);function b2(e,t,n){let r=new URL(e,y2(new URL(t))?n??t:t);return{href:r.href,isLocal:y2(r)}}var Q={none:M(`past-none`),whose:M(`past-whose`),teams:([e=``,...t])=>t.reduce((e,t)=>M(`past-versus`,{one:e,other:t}),e),when:e=>function(e){let t=navigator.languages.find(e=>e.startsWith(xi));return e.toLocaleString(t??xi,{dateStyle:`medium`,timeStyle:`short`})}(new Date(1e3*e)),unfinished:M(`past-unfinished`),won:M(`past-won`),lost:M(`past-lost`),wonBy:e=>M(`past-won-by`,{team:e}),resume:M(`past-resume`),replay:M(`past-replay`),download:M(`past-download`),downloadAs:e=>M(`past-download-as`,{format:e.toUpperCase()}),removeTitle:M(`past-remove-title`),removeWarning:e=>M(`past-remove-${e}`),more:M(`past-more`)};function x2({name:e,text:t}){let n=document.createElement(`a`);n.href=URL.createObjectURL(new Blob([t])),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function S2({session:e,href:t,formats:n,lossy:r,record:i,notes:a,...o}){let{hasLeftEnding:s,onClose:c}=o,[l,u]=E(null),d=t=>e.ask({type:`write`,record:i,notes:a,format:t},e=>{e.type===`file`&&x2(e),u(e.type===`refused`?e.error:null)});return k(s1,{title:B.share,onClose:c,children:[k(`div`,{class:`share-sheet`,children:[k(v2,{text:b2(t,location.href,e.address).href}),k(`p`,{class:`aside`,children:B.shareHelp}),r.length>0&&k(`p`,{class:`aside`,children:B.lossy(r)}),s&&k(`p`,{class:`aside`,children:B.leftEnding}),k(`p`,{role:`alert`,class:`said`,children:l!==null&&B.refused(l)})]}),k(`footer`,{children:n.map(e=>k(`button`,{class:`button`,"aria-label":Q.downloadAs(e),onClick:()=>d(e),children:e.toUpperCase()},e))})]})}var C2=(e,t)=>new Map(Object.entries({Home:0,ArrowLeft:e-1,ArrowRight:e+1,End:t}));function w2({ply:e,plies:t,seek:n,children:r}){let[i,a]=[e===0,e===t];return k(`div`,{class:`controls`,children:[k(ia,{icon:`first`,label:N.first,off:i,onClick:()=>n(0)}),k(ia,{icon:`back`,label:N.previous,off:i,onClick:()=>n(e-1)}),r,k(ia,{icon:`next`,label:N.next,off:a,onClick:()=>n(e+1)}),k(ia,{icon:`last`,label:N.last,off:a,onClick:()=>n(t)})]})}function T2(e,t){let n=(e.parent?.children.length??0)>1?e:d_(e),r=n?.parent?.children??[];return n&&r[r.indexOf(n)+t]}function E2({cursor:e,onGo:t}){let n=a_(e),[r,i]=[e.ply,n.length-1],a=nt(!1);return O(()=>{let o=new Map;for(let[e,t]of C2(r,i))o.set(e,n[t]);o.set(`ArrowUp`,T2(e,-1)).set(`ArrowDown`,T2(e,1));let s=e=>{let{key:n,target:r,altKey:i,ctrlKey:s,metaKey:c}=e,l=o.get(n);(n===`Tab`||n===`Enter`||n===`Escape`)&&(a.current=n!==`Escape`);let u=`input:not([role="switch"]), select, dialog *${a.current?`, .stage *`:``}`,d=r instanceof Element&&r.matches(u);!l||d||i||s||c||(e.preventDefault(),e.stopPropagation(),t(l))},c=()=>a.current=!1;return addEventListener(`keydown`,s,!0),addEventListener(`pointerdown`,c),()=>{removeEventListener(`keydown`,s,!0),removeEventListener(`pointerdown`,c)}}),k(w2,{ply:r,plies:i,seek:e=>n[e]&&t(n[e])})}var e4=30,t4=1e6,n4=e=>`analysis.${e}.`,r4=e=>n4(e)+crypto.getRandomValues(new Uint32Array(2)).join(``),i4=()=>history.state?.key,a4=e=>history.replaceState({key:e},``);function o4(e,t){return an(n4(e)).flatMap(e=>{try{let{time:n,value:r}=JSON.parse(Et(e)??``);return[{key:e,time:n,value:t(r)}]}catch{return[]}}).sort((e,t)=>t.time-e.time)}function s4(e,t){let n=new Set(an(n4(e))),r=e=>nn(e)?0:Et(e)?.length??0,i=()=>n.size>e4||[...n].reduce((e,t)=>e+r(t),0)>t4;if(!i())return;let a=o4(e,e=>Number(e.isEdited??!0)).reverse().sort((e,t)=>e.value-t.value).map(({key:e})=>e),o=[...n].filter(e=>!a.includes(e));for(let e of[...o,...a])e!==t&&i()&&(n.delete(e),rn(e))}function c4(e,t,n){let r=JSON.stringify({time:Date.now(),value:n});(r.length>t4?en:tn)(t,r),s4(e,t)}function l4(e,t){location.hash=e,a4(t)}function u4(e,t,n=()=>!1){let r=o4(e,t),i=r.find(({key:e})=>e===i4())??r.find(({value:e})=>n(e)),a=i?.key??r4(e),[o,s]=[Et(a),``];return a4(a),{value:i?.value,save:function(t){let n=JSON.stringify(t);if(n!==s){if(Et(a)!==o){let t=i4()===a;a=r4(e),t&&a4(a)}c4(e,a,t),[o,s]=[Et(a),n]}return!nn(a)}}}var d4=400;function f4(e){O(()=>{let t=location.hash,n=setTimeout(()=>{location.hash===t&&history.replaceState(history.state,``,e)},d4);return()=>clearTimeout(n)},[e])}function p4(e,t,n,r){let[i,a]=E({from:n,moves:[]}),[o,s]=E(null),[c,l]=E(null),[u,d]=E(null);return D(()=>{let n={...t,moves:[...s_(i.from),...i.moves]},o=i.from;return e.ask({type:`look`,spot:n,think_ms:r},e=>{if(e.type===`position`){let t=e.table.moves.map(({move:e})=>e);for(let e=o;e.parent;e=e.parent)e.move=t[e.ply-1]??e.move;o=t.slice(o.ply).reduce(n_,o),s({...e,node:o})}e.type===`advice`&&l({node:o,advice:e.advice}),e.type===`refused`&&(d(e.error),i.moves.length>0&&a({...i,moves:[]}))})},[i,r,e.status]),{shown:o,cursor:i.moves.length===0?i.from:o?.node??i.from,advice:c&&c.node===o?.node?c.advice:null,refusal:u,go:function(e,t=[]){d(null),a({from:e,moves:t})}}}function m4({record:e,root:t,cursor:n,reviewed:r,...i}){return{...i,record:{...e,moves:u_(t)},cursor:s_(n),reviewed:r&&o_(r)}}function h4(e){let{record:t,given:n,names:r,seat:i,cursor:a,reviewed:o,findings:s,deletions:c,isEdited:l}=e,{moves:u,...d}=t,f=i_(u);return{record:d,root:f,seat:i,findings:s,isEdited:l,given:[...n],names:[...r],deletions:[...c],cursor:a.reduce(n_,f),reviewed:o&&a_(o.reduce(n_,f)).slice(0,o.length+1)}}function g4({moves:e,...t},n){let r=i_(e),i=a_(r);return{record:t,root:r,names:n,given:o_(i),cursor:i.at(-1)??r,seat:null,reviewed:null,findings:null,deletions:[],isEdited:!1}}function _4({game:e,position:t,moves:n,ending:r,ply:i,names:a,seat:o,task:s}){let c=g4({game:e,position:t,moves:n,ending:r??void 0},a),l=a_(c.root);return{...c,seat:o,cursor:l[i]??c.root,reviewed:s===`review`?l:null}}var v4=({root:e,record:t,deletions:n})=>e.children.length+n.length===0&&!t.tags,y4=({given:e},t)=>t.every((t,n)=>t===e[n]),b4=(e,t)=>t.length===e.given.length+1&&y4(e,o_(t));function x4(e){let{record:t,cursor:n,names:r,seat:i}=e,a=a_(n),o=b4(e,a)?t.ending:null;return e1({...t,moves:o_(a),ply:n.ply,names:r,seat:i,ending:o})}var S4=e=>e.record.ending!==void 0&&!b4(e,a_(e.root));function C4(e,t){let{record:n,root:r,names:i}=e,a=e=>i.filter((n,r)=>n&&t.seats[r]?.side===e).join(` & `);return{...n,moves:u_(r),players:n.players??(i.some(Boolean)?es(t).map(a):[]),...!b4(e,a_(r))&&{ending:void 0,tags:u2(n.tags??[])}}}function w4({session:e,opening:t}){let[{opened:n,save:r}]=E(()=>function(e){let{value:t,save:n}=u4(`work`,h4,t=>x4(t)===e1(e)),r=t??_4(e);return r.reviewed&&r.findings&&g_(r.reviewed,r.findings),{opened:r,save:n}}(t)),{record:i,root:a,names:o}=n,s={game:i.game,position:i.position},[c,l]=E(n.reviewed),[u,d]=E(n.deletions),[f,p]=E(n.isEdited),[m,h]=E(n.seat),[g,_]=E(ey),[v,y]=E(0),[ee,te]=E(!1),[x,ne]=E(null),re=__(e,s,c),S=x!==null||c!==null&&!re.accounts,{shown:C,cursor:ie,advice:ae,refusal:oe,go:se}=p4(e,s,n.cursor,S?0:g),ce=v_(e,s,x,C?.node),le={...n,cursor:ie,reviewed:c,deletions:u,isEdited:f,findings:re.accounts&&re},ue=x4(le);f4(ue);let de=oe!==null&&B.refused(oe);if(!C)return de?k(xv,{title:B.title,children:k(`p`,{role:`alert`,class:`said`,children:de})}):null;let{node:fe,unseen:pe,formats:me,lossy_formats:he}=C,ge=a_(a),_e=wg(re.notes,o_(c??[])),w=c?.[fe.ply]===fe?fe.ply:null,ve=x?void 0:_e.find(e=>e.ply===w),ye=S||g===0?[]:ae?.lines??[],be=ve?Tg(ve):{lines:[...ye.slice(v,v+1),...ye.toSpliced(v,1)]},xe=_2(C.table,o,n.seat),{Recorder:Se}=G(xe),T={...xe,result:function(e,t,n){return!n||!y4(e,s_(t))?n:t.ply===e.given.length?e.record.ending??n:null}(le,fe,xe.result),legal:x&&ce!==`asked`?[]:xe.legal,hint:Se?be.lines[0]?.moves[0]??null:null};function Ce(e,t){e&&(ne(t?{slip:t,from:e}:null),t&&h(t.seat),_(Math.min(g,ey)),se(e))}let we=e=>Ce(c?.[e.ply],e);function Te(e){p(!0),se(fe,[e])}let Ee=k(h2,{session:e,start:s,root:a,table:T,node:fe,cursor:ie,unseen:pe,deletions:u,ownSeat:m,tags:i.tags??[],review:{...re,line:c,slips:_e,ply:w,side:So(T,n.seat??1)},engine:{advice:ae,thinkMs:g,onThink:_,onPoint:y},onPlay:Te,onGo:Ce,onRetry:we,onReview:l,onEdit:function(e,t){p(!0),d(t),Ce(e)}});return k(ga.Provider,{value:x?ha:be,children:k(yv,{table:T,play:Te,back:k(bv,{href:q.analysis,label:B.title}),tools:k(b,{children:[k(cv,{game:T,options:tc(T.game).options}),k(ia,{icon:`download`,label:B.share,look:`bare`,onClick:()=>te(!0)})]}),panel:k(`div`,{hidden:x!==null,children:Ee}),children:[x?k(t_,{table:T,attempt:ce,onRetry:we,slip:x.slip,next:Eg(_e,x.slip),onEnd:()=>Ce(x.from),children:k(t2,{session:e,table:T,seat:m})}):k(b,{children:[T.result&&k(`p`,{class:`ending`,children:as(T,T.result)}),!T.result&&g>0&&es(T).length===2&&k(Tv,{table:T,chance:ae?.chance??re.notes.find(e=>e.ply===w)?.chance??null}),k(E2,{cursor:ie,onGo:Ce})]}),k(`p`,{role:`alert`,class:`said`,children:de}),k(Sv,{value:v4(le)?null:m4(le),save:r}),ee&&k(S2,{session:e,href:ue,formats:me,lossy:he,record:C4(le,T),hasLeftEnding:S4(le),notes:re.notes.filter(e=>c?.[e.ply+1]===ge[e.ply+1]),onClose:()=>te(!1)})]})})}function T4({options:e,choices:t,implied:n,explained:r,onChange:i}){return e.map(e=>{let a=Es.option(e.name),o=yy(e,t),s=r=>i({...t,[e.name]:r,...n?.(e.name,r)});return k(bl,{label:a,help:r?.(e.name)?.join(`
• `)??na(e.about),value:o,entries:e.choices.map(t=>[t,Es.choice(e.name,t)]),onChange:s,children:e.open&&k(`input`,{type:`text`,"aria-label":a,autocapitalize:`off`,value:t[e.name]??o,onInput:e=>s(e.currentTarget.value)})},e.name)})}function E4({onSubmit:e,...t}){return k(`form`,{...t,onSubmit:t=>{t.preventDefault(),e()}})}var e3=50,t3=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).toLowerCase().trim();function n3({entry:e,number:t,onOpen:n}){let{title:r,players:i,event:a,date:o,result:s,record:c}=e,l=e=>[i[e-1]].find(Boolean)??N.player(e),u=s&&(s.winner===null?N.draw:B.won(l(s.winner))),d=B.plies(c.moves.length);return k(`li`,{children:[k(`div`,{children:[k(`p`,{children:[t,`. `,k(`b`,{children:B.versus(l(1),l(2))})]}),k(`p`,{class:`aside`,children:[r,a,o,d,u].filter(Boolean).join(` · `)})]}),k(`button`,{class:`button`,"aria-label":B.openGame(t),onClick:n,children:B.open})]})}function r3({shelf:e,onOpen:t}){let[n,r]=E(``),[i,a]=E(``),[o,s]=E(e3),c=nt(null);D(()=>{c.current?.scrollIntoView()},[e]);let l=e=>t3(e.players.join(`
`)).includes(t3(n))&&t3(e.event).includes(t3(i)),u=e.games.map((e,t)=>({entry:e,number:t+1})).filter(e=>l(e.entry));return k(`section`,{class:`card-panel`,ref:c,children:[k(`h2`,{children:B.found(u.length,e.games.length)}),e.faults.map((e,t)=>k(`p`,{class:`aside said`,children:B.refused(e)},t)),k(`div`,{class:`filters`,children:[k(vl,{label:B.player,value:n,onChange:r}),k(vl,{label:B.event,value:i,onChange:a})]}),k(`ol`,{class:`lines`,children:u.slice(0,o).map(e=>k(n3,{...e,onOpen:()=>t(e.entry)},e.number))}),u.length>o&&k(`button`,{class:`button`,onClick:()=>s(o+e3),children:B.more})]})}function i3({question:e,no:t,lapsed:n,onYes:r,onClose:i}){return k(s1,{title:e.title,onClose:i,children:[k(`p`,{children:e.warning}),k(`footer`,{children:[k(`button`,{class:`button`,onClick:i,children:t}),k(`button`,{class:`button primary`,disabled:n,onClick:()=>{i(),r()},children:e.yes})]})]})}function a3({title:e,warning:t,lapsed:n,onRemove:r}){let[i,a]=E(!1);return k(b,{children:[k(ia,{icon:`remove`,label:N.remove,onClick:()=>a(!0)}),i&&k(i3,{question:{title:e,warning:t,yes:N.remove},no:N.keep,lapsed:n,onYes:r,onClose:()=>a(!1)})]})}function o3({record:e,names:t},n){let{name:r}=tc(e.game),i=e=>g2(t,e),a=n.find(e=>e.name===r)?.title??r;return t.some(Boolean)?`${a} · ${B.versus(i(1),i(2))}`:a}function s3({games:e}){let[t,n]=E(()=>o4(`work`,h4));return t.length===0?null:k(`section`,{class:`card-panel`,"aria-label":B.recent,children:[k(`h2`,{children:B.recent}),k(`ol`,{class:`lines`,children:t.map(({key:r,time:i,value:a})=>k(`li`,{children:[k(`div`,{children:[k(`p`,{children:k(`b`,{children:o3(a,e)})}),k(`p`,{class:`aside`,children:[Q.when(i/1e3),` · `,B.plies(a_(a.root).length-1)]})]}),k(`button`,{class:`button`,onClick:()=>l4(x4(a),r),children:Q.resume}),k(a3,{title:B.removeTitle,warning:B.removeWarning,onRemove:()=>function(e){rn(e),n(t.filter(t=>t.key!==e))}(r)})]},r))})]})}var c3=4,l3=async e=>btoa(Array.from(new Uint8Array(await e.arrayBuffer()),e=>String.fromCharCode(e)).join(``));function u3({session:{games:e,ask:t,busy:n},shelf:r,onShelf:i,onOpen:a}){let[o,s]=E(Et(`analysis.game`)),[c,l]=E({}),[u,d]=E(``),[f,p]=E(``),m=e.find(e=>e.name===o)??e[0];if(!m)return null;let{applies:h,implied:g,explained:_,positionHelp:v}=G(m),{game:y}=Ey(m,{...vy,options:c},[]),b=by(m,c);function ee(e){if(p(e.type===`refused`?B.refused(e.error):``),e.type!==`games`)return;let[t,n]=e.games;t&&!n&&e.faults.length===0?a(t):i(e)}function te(e){if(!e)return;i(null);let n=e.size>c3*2**20;p(n?B.tooLarge(c3):B.reading),n||l3(e).then(e=>t({type:`read`,game:y,file:e},ee),()=>p(B.unreadable))}return k(xv,{title:B.title,children:[k(`section`,{class:`card-panel`,children:[k(yl,{label:B.game,value:m.name,entries:e.map(({name:e,title:t})=>[e,t]),onChange:e=>{tn(`analysis.game`,e),s(e),l({})}}),k(`details`,{class:`more-options`,children:[k(`summary`,{children:N.options}),k(T4,{options:m.options.filter(({name:e})=>h?.(e,b)??!0),choices:c,implied:g,explained:e=>_?.(e,b),onChange:l})]}),k(`div`,{class:`buttons`,children:[k(`a`,{class:`button primary`,href:e1({game:y}),children:B.fromTheStart}),k(`a`,{class:`button`,href:e1({game:y,task:`set-up`}),children:[k(P,{name:`pen`}),B.setUp]})]})]}),k(E4,{class:`card-panel`,onSubmit:()=>te(new Blob([u])),children:[k(`label`,{class:`field`,children:[k(`b`,{children:B.paste}),k(`textarea`,{rows:3,required:!0,spellcheck:!1,value:u,onInput:({currentTarget:e})=>d(e.value)}),k(`small`,{children:v})]}),k(`div`,{class:`buttons`,children:[k(`button`,{class:`button`,disabled:n,children:B.open}),k(`label`,{class:`button picker`,children:[B.openFile,k(`input`,{type:`file`,disabled:n,onChange:({currentTarget:e})=>{te(e.files?.[0]),e.value=``}})]})]}),k(`p`,{role:`status`,class:`said`,children:f})]}),r&&k(r3,{shelf:r,onOpen:a}),k(s3,{games:e})]})}function d3({session:e,opening:t}){let{game:n,position:r,moves:i}=t,[a,o]=E(null),[{value:s,save:c}]=E(()=>u4(`draft`,e=>e)),[l,u]=E(s??null),[d,f]=E(``),[p,m]=E(null),h=(t,r,i)=>e.ask({type:`look`,spot:{game:n,position:t,moves:r},think_ms:0},e=>{e.type===`position`&&i(e.table),e.type===`refused`&&m(e.error)});D(()=>h(r,i,o),[e.status]);let g=a&&G(a).Editor;return k(xv,{title:B.setUp,subtitle:a?.title,children:k(`div`,{class:`set-up`,children:[k(hl.Provider,{value:{draft:l,setDraft:u},children:a&&g&&k(g,{table:_2(a,[],null),onChange:f})}),k(Sv,{value:l,save:c}),k(`p`,{role:`alert`,class:`said`,children:p!==null&&B.refused(p)}),k(`button`,{class:`button primary`,disabled:!a||e.busy,onClick:()=>h(d,[],()=>location.hash=e1({game:n,position:d})),children:B.analyse})]})})}function f3({record:e,players:t}){let n=g4(e,t);l4(x4(n),function(e,t){let n=r4(e);return c4(e,n,t),n}(`work`,m4(n)))}function p3({session:e,opening:t}){let[n,r]=E(null);return t?k(t.task===`set-up`?d3:w4,{session:e,opening:t},t):k(u3,{session:e,shelf:n,onShelf:r,onOpen:f3})}var m3={level:Es.player,levelOf:e=>M(`ladder-level-of`,{game:e}),tryLevel:e=>M(`ladder-try`,{level:Es.player(e)})};function h3({game:e,onChange:t}){return k(`select`,{class:`level-picker`,"aria-label":m3.levelOf(e.title),value:hy(e.family),onChange:({currentTarget:n})=>{my(e.family,n.selectedIndex),t()},children:ly.map(e=>k(`option`,{value:e,children:m3.level(e)},e))})}var g3=2e3,_3=2500,v3=class{hooks;unanswered=0;timer;constructor(e){this.hooks=e}ping(){this.hooks.sendPing(),this.unanswered++===0&&this.wait()}heard(e){e&&this.unanswered--,this.wait()}reset(){clearTimeout(this.timer),this.unanswered=0}wait(){let{isWatched:e,onSilent:t}=this.hooks;clearTimeout(this.timer),this.timer=this.unanswered>0?setTimeout(t,_3):setTimeout(()=>e()?this.ping():this.wait(),g3)}};function y3(){let e=Et(`token`);if(e!==null&&/^[0-9a-f]{32}$/.test(e))return e;let t=[...crypto.getRandomValues(new Uint8Array(16))].map(e=>e.toString(16).padStart(2,`0`)).join(``);return tn(`token`,t),t}var b3=()=>Et(`name`)??``,x3=e=>tn(`name`,e.trim()),S3=3e4,C3=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`;function w3(e){let t=JSON.stringify(e).replace(/[^ -~]/g,C3);return t.length<=S3?[t]:Array.from({length:Math.ceil(t.length/S3)},(e,n)=>{let r=S3*(n+1),i={type:`part`,text:t.slice(r-S3,r),is_last:r>=t.length};return JSON.stringify(i)})}var T3=`folkplay.1.tab`;function E3(){let e=crypto.getRandomValues(new BigUint64Array(1)).join();try{let t=sessionStorage.getItem(T3)??e;return sessionStorage.removeItem(T3),addEventListener(`pagehide`,()=>sessionStorage.setItem(T3,t)),addEventListener(`pageshow`,()=>sessionStorage.removeItem(T3)),t}catch{return e}}var e6=250,t6=4e3,n6=4e3,r6=25e3,i6=25e3,[a6,o6]=[`{"type":"ping"}`,`{"type":"pong"}`];function s6(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}function c6(e){let t=function(){let e=new URL(`socket`,location.href);return e.protocol=e.protocol.replace(`http`,`ws`),e.search=`tab=${E3()}`,e}(),n=null,r=null,i=!1,a=!1,o=-1/0,s=e6,[c,l]=[0,0],u=new v3({sendPing:()=>n?.send(a6),isWatched:()=>!document.hidden&&(i||performance.now()-o<i6),onSilent(){d(!0),i&&f()}});function d(t){t!==a&&e.onLocal({type:`silent`,silent:t}),a=t}function f(){p();let e=r=new WebSocket(t);e.onopen=()=>function(e){n&&h(),clearTimeout(c),[n,r]=[e,null],e.onmessage=({data:e})=>v(e),e.onclose=g,_(),y({type:`hello`,token:y3()})}(e),e.onclose=m,c=window.setTimeout(m,n6+s)}function p(){clearTimeout(c),s6(r),r=null}function m(){p(),n||e.onStatus(`down`),c=window.setTimeout(f,s*(1+Math.random()/2)),s=Math.min(2*s,t6)}function h(){clearTimeout(l),u.reset(),s6(n),[n,i]=[null,!1],e.onStatus(`down`)}function g(){h(),m()}function _(){clearTimeout(l),l=window.setTimeout(g,r6)}function v(t){if(s=e6,p(),_(),d(!1),u.heard(t===o6),t===o6)return;let n=JSON.parse(t);n.type===`table`&&(i=!0),n.type===`answer`&&(o=performance.now()),e.onReply(n),n.type===`catalog`&&e.onStatus(`up`)}function y(e){if(n?.readyState===WebSocket.OPEN){e.type===`away`&&([i,o]=[e.lobby,-1/0]),e.type===`ask`&&(o=performance.now());for(let t of w3(e))n.send(t),u.ping()}}return f(),{send:y}}function l6(){return k(yl,{label:Es.language,value:xi,entries:sn.map(e=>[e,on[e]]),onChange:e=>{tn(`language`,e),location.reload()}})}var u6=(e,t=0)=>[{wave:`sine`,hertz:e,to:e*.6,at:t,lasts:.09,gain:.35},{wave:`noise`,hertz:e*5,at:t,lasts:.03,gain:.4}],d6=(e,t,...n)=>n.map((r,i)=>({wave:e,hertz:440*2**(r/12),at:i*t,lasts:i===n.length-1?.5:.22,gain:.16})),f6={stone:u6(520),disc:u6(260),dot:u6(820),pen:[{wave:`noise`,hertz:2600,to:4200,lasts:.1,gain:.3},{wave:`noise`,hertz:4200,to:2800,at:.13,lasts:.1,gain:.3}],card:[{wave:`noise`,hertz:2400,to:700,lasts:.14,gain:.6}],capture:[...u6(300),...u6(400,.08),...u6(530,.16)],shout:[...u6(150),...d6(`triangle`,.11,-5,2)],won:d6(`triangle`,.11,3,7,10,15),lost:d6(`triangle`,.16,3,-2,-6),over:d6(`triangle`,.16,-2,3),chat:d6(`sine`,.07,10,15),asked:d6(`sine`,.12,7,3,10)},p6=500,m6=.004,h6=()=>Et(`sound`)!==`off`,g6=e=>tn(`sound`,e?`on`:`off`),_6;async function v6(){return!h6()||!navigator.userActivation.hasBeenActive?null:(await(_6??=new AudioContext).resume(),_6)}function y6(e,{wave:t,lasts:n}){if(t!==`noise`){let n=new OscillatorNode(e,{type:t});return{source:n,output:n}}let r=e.createBuffer(1,n*e.sampleRate,e.sampleRate);r.getChannelData(0).set(Array.from({length:r.length},()=>2*Math.random()-1));let i=new AudioBufferSourceNode(e,{buffer:r}),a=new BiquadFilterNode(e,{type:`bandpass`});return i.connect(a),{source:i,output:a}}function b6(e,t,n){let{hertz:r,to:i=r,at:a=0,lasts:o,gain:s}=t,c=e.currentTime+n+a,l=c+o,{source:u,output:d}=y6(e,t),f=new GainNode(e,{gain:0});d.frequency.setValueAtTime(r,c).exponentialRampToValueAtTime(i,l),f.gain.setValueAtTime(0,c).linearRampToValueAtTime(s,c+m6).exponentialRampToValueAtTime(.001,l),d.connect(f).connect(e.destination),u.start(c),u.stop(l)}function x6(e,t=0){let n=performance.now();v6().then(r=>{if(!(!r||performance.now()-n>p6))for(let n of f6[e])b6(r,n,t)})}var S6=[`system`,`light`,`dark`],C6=()=>S6.find(e=>e===Et(`theme`))??`system`;function w6(e){document.documentElement.dataset.theme=e;for(let t of[`light`,`dark`]){let n=t===e?`all`:`not all`;document.querySelector(`meta[name="theme-color"][data-scheme="${t}"]`)?.setAttribute(`media`,e===`system`?`(prefers-color-scheme: ${t})`:n)}}w6(C6());var T6={settings:M(`settings-title`),theme:M(`settings-theme`),themes:{system:M(`settings-system`),light:M(`settings-light`),dark:M(`settings-dark`)},sound:M(`settings-sound`),on:M(`settings-on`),off:M(`settings-off`)};function E6(){let[e,t]=E(C6),[n,r]=E(h6);return k(`div`,{class:`settings`,children:[k(l6,{}),k(bl,{label:T6.theme,value:e,entries:S6.map(e=>[e,T6.themes[e]]),onChange:e=>{(function(e){tn(`theme`,e),w6(e)})(e),t(e)}}),k(bl,{label:T6.sound,value:n,entries:[[!0,T6.on],[!1,T6.off]],onChange:e=>{g6(e),r(e),x6(`chat`)}})]})}function eb(){let[e,t]=E(!1);return k(b,{children:[e&&k(s1,{title:T6.settings,onClose:()=>t(!1),children:k(E6,{})}),k(ia,{icon:`settings`,label:T6.settings,look:`bare`,onClick:()=>t(!0)})]})}var tb=new URL(`logo-C6lasn6p.svg`,import.meta.url).href,nb=({name:e})=>Et(`switch.${e}`)!==`off`,rb=({name:e},t)=>tn(`switch.${e}`,t?`on`:`off`),ib=e=>e&&!nb(e)?e.off:{};function ab({game:e,busy:t,onStart:n,onOptions:r,onRules:i,children:a}){let{Cover:o,shortcuts:s,switches:c}=G(e),l=c?.[e.name],[u,d]=E(()=>l!==void 0&&nb(l)),f=function(e,t){let n=t.find(({options:t})=>xy(e.name,e.options,t)===e.name);return[n??{label:N.play,options:{}},...t.filter(e=>e!==n)]}(e,s);return k(`li`,{class:`tile`,children:[k(`div`,{class:`cover`,"aria-hidden":`true`,children:k(o,{name:e.name})}),k(`h2`,{children:e.title}),k(`button`,{class:`button read`,"aria-label":N.gameButton(l1.rules,e.title),title:l1.rules,"aria-haspopup":`dialog`,onClick:()=>i(by(e,ib(l))),children:k(P,{name:`rules`})}),a,k(`div`,{class:`summary`,children:[k(`p`,{children:e.summary}),l&&k(`label`,{class:`switch`,children:[k(`input`,{type:`checkbox`,role:`switch`,checked:u,onChange:({currentTarget:{checked:e}})=>{rb(l,e),d(e)}}),l.label]})]}),k(`div`,{class:`starts`,children:f.map(({label:r,options:i},a)=>k(`button`,{class:A(`button`,{primary:a===0}),"aria-label":N.gameButton(r,e.title),disabled:t,onClick:()=>n({...vy,options:{...ib(l),...i}}),children:r},r))}),k(`button`,{class:`button bare more`,"aria-label":N.gameButton(N.options,e.title),"aria-haspopup":`dialog`,onClick:r,children:[k(P,{name:`options`}),k(`span`,{children:N.options})]})]})}function ob({game:e,title:t,seat:n,suggestedName:r,online:i,onChange:a}){let o=Sy(e,n);return k(`fieldset`,{class:`seat-fields`,children:[k(`legend`,{children:[k(P,{name:o?`bot`:`person`}),t]}),k(`div`,{class:`pair`,children:[k(yl,{label:N.playedBy,value:n.player,entries:[[null,N.person],...i?[[``,N.openSeat]]:[],...e.players.map(({name:e})=>[e,Es.player(e)])],onChange:e=>a({...n,player:e,options:{}})}),n.player!==``&&k(vl,{label:N.name,value:n.name,placeholder:x_(r),maxLength:25,required:r===``,onChange:e=>a({...n,name:e})})]}),o&&k(`small`,{children:na(o.about)}),k(T4,{options:o?.options??[],choices:n.options,onChange:e=>a({...n,options:e})})]})}var sb=[10,100,300,1e3,3e3,1e4,3e4],cb=[`relaxed`,`normal`,`brisk`,`instant`],lb=[`screen`,`private`,`public`],ub=[[1,0],[3,2],[5,3],[10,5],[15,10],[30,20]].map(([e=0,t=0])=>({start_ms:6e4*e,increment_ms:1e3*t}));function db({game:e,access:t,session:n,onClose:r}){let{regulars:i,positionHelp:a,implied:o,switches:s,applies:c,explained:l,roleOf:u}=G(e),[d,f]=E({...vy,access:t,options:ib(s?.[e.name])}),p=e=>f({...d,...e}),m=by(e,d.options),h=d.access!==`screen`,g=h?b3():`You`,_=n.isDown?N.reconnecting:n.error;return k(s1,{title:e.title,tools:k(cv,{game:e,options:m}),onClose:function(){n.dismiss(),r()},children:k(E4,{class:`setup`,onSubmit:function(){let t=Ey(e,d,i,g),[r,a]=t.seats.filter(e=>e?.player===null);h&&r&&!a&&x3(r.name),n.send({type:`create`,setup:t})},children:[k(`section`,{children:[k(`h3`,{children:N.theGame}),k(T4,{options:e.options.filter(({name:e})=>c?.(e,m)??!0),choices:d.options,implied:o,explained:e=>l?.(e,m),onChange:e=>p({options:e})})]}),k(`section`,{children:[k(`h3`,{children:N.whoPlays}),k(bl,{label:N.access,help:N.accessHelp[d.access],value:d.access,entries:lb.map(e=>[e,N.accesses[e]]),onChange:e=>p({access:e})}),Cy(e,d).map((t,n,r)=>k(ob,{game:e,title:N.seat(n+1,u(n+1,e.name,m)),seat:t,suggestedName:wy(r,n,i,g),online:h,onChange:e=>p({seats:{...d.seats,[n]:e}})},n))]}),k(`section`,{children:[k(`h3`,{children:N.fineTuning}),k(yl,{label:N.clock,value:d.clock,entries:[[null,N.noClock],...ub.map(e=>[e,N.timeControl(e)])],onChange:e=>p({clock:e})}),k(yl,{label:N.thinkingTime,value:d.thinkMs,entries:sb.map(e=>[e,N.seconds(e)]),onChange:e=>p({thinkMs:e})}),k(bl,{label:N.pace,value:d.pace,entries:cb.map(e=>[e,N.paces[e]]),onChange:e=>p({pace:e})}),k(vl,{label:N.position,help:a,value:d.position,onChange:e=>p({position:e})})]}),k(`footer`,{children:[_!==null&&k(`p`,{class:`refusal`,role:`alert`,children:_}),k(`button`,{class:`button primary`,disabled:n.busy,children:h?N.openTable:N.start})]})]})})}function fb({session:e}){let[t,n]=E(null),[r,i]=E(null),[,a]=E({}),{games:o,seated:s,busy:c}=e,l=(t,n)=>e.send({type:`create`,setup:Ey(t,n,G(t).regulars)});return k(`main`,{class:`home`,children:[k(`header`,{children:[k(`h1`,{children:[k(`img`,{src:tb,alt:``}),N.brand]}),k(`p`,{children:N.tagline})]}),k(`div`,{class:`corner`,children:k(eb,{})}),k(`nav`,{class:`doors`,children:[k(`a`,{class:`button`,href:q.lobby,children:[k(P,{name:`people`}),N.lobby]}),k(`a`,{class:`button`,href:q.games,children:[k(P,{name:`clock`}),N.pastGames]}),k(`a`,{class:`button`,href:q.analysis,children:[k(P,{name:`chart`}),B.title]})]}),s&&!s.table.result&&k(`a`,{class:`button gold`,href:q.table(s.id),children:[k(P,{name:`resume`}),N.backTo(s.table.title)]}),k(`ul`,{class:`tiles`,children:o.map(e=>k(ab,{game:e,busy:c,onStart:t=>l(e,t),onOptions:()=>n(e),onRules:t=>i({game:e,options:t}),children:k(h3,{game:e,onChange:()=>a({})})},e.name))}),k(`a`,{class:`button bare`,href:q.study(),children:[k(P,{name:`person`}),N.study]}),r&&k(sv,{...r,onClose:()=>i(null)}),t&&k(db,{game:t,access:`screen`,session:e,onClose:()=>n(null)})]})}function pb({room:e}){let{id:t,title:n,names:r,clock:i,waiting:a}=e,o=r.filter(e=>e===null).length,s=[G(e).subtitle(tc(e.game).options),i&&N.timeControl(i),o>0&&Z.openSeats(o)];return k(`li`,{children:[k(`div`,{children:[k(`p`,{children:[k(`b`,{children:n}),` · `,r.filter(e=>e!==null).join(`, `)]}),k(`p`,{class:`aside`,children:s.filter(Boolean).join(` · `)})]}),k(`a`,{class:A(`button`,{primary:a}),href:q.table(t),children:a?Z.join:Z.watch})]})}function mb({session:e}){let{games:t,lobby:n,busy:r,send:i}=e,[a,o]=E(null),[s,c]=E(``);return k(xv,{title:N.lobby,children:[k(`section`,{class:`card-panel`,children:[k(`h2`,{children:Z.openATable}),k(`div`,{class:`buttons`,children:t.map(e=>k(`button`,{class:`button`,"aria-label":Z.openTableOf(e.title),"aria-haspopup":`dialog`,onClick:()=>o(e),children:e.title},e.name))})]}),k(E4,{class:`card-panel`,onSubmit:()=>i({type:`enter`,code:s}),children:k(`div`,{class:`inline`,children:[k(vl,{label:Z.haveACode,value:s,inputMode:`numeric`,maxLength:10,required:!0,onChange:c}),k(`button`,{class:`button primary`,disabled:r,children:Z.join})]})}),k(`section`,{class:`card-panel`,children:[k(`h2`,{children:Z.openTables}),n?.length===0?k(`p`,{class:`aside`,children:Z.emptyLobby}):k(`ul`,{class:`lines`,children:n?.map(e=>k(pb,{room:e},e.id))})]}),a&&k(db,{game:a,access:`private`,session:e,onClose:()=>o(null)})]})}var hb=({name:e,bot:t,stood_in:n})=>N.member(t===null?e:`${e} (${Es.player(t)})`,n),gb=e=>N.team(e.map(hb));function _b({result:e,side:t,teams:n}){return e?e.winner===null?N.draw:t===null?Q.wonBy(gb(n[e.winner-1]??[])):t===e.winner?Q.won:Q.lost:Q.unfinished}function vb({game:e,session:t,onDownload:n}){let{id:r,title:i,teams:a,started:o,current:s,result:c,plies:l,removal:u}=e,d=a.filter(e=>e.length>0).map(gb);return k(`li`,{children:[k(`div`,{children:[k(`p`,{children:[k(`b`,{children:i}),` · `,Q.teams(d)]}),k(`p`,{class:`aside`,children:[_b(e),` · `,Q.when(o)]})]}),k(`div`,{class:`buttons`,children:[s&&!c&&k(`a`,{class:`button gold`,href:q.table(r.table),children:Q.resume}),l>0&&k(b,{children:[k(`a`,{class:`button`,href:q.replay(r),children:Q.replay}),k(ia,{icon:`download`,label:Q.download,onClick:n})]}),u&&k(a3,{title:Q.removeTitle,warning:Q.removeWarning(u),lapsed:t.busy,onRemove:()=>t.send({type:`remove`,game:r})})]})]})}function yb({session:e}){let{history:t,send:n}=e,[r,i]=E(null),a=t?.next??null;return k(xv,{title:N.pastGames,children:[t&&k(`section`,{class:`card-panel`,children:[k(`p`,{class:`aside`,children:t.games.length>0?Q.whose:Q.none}),k(`ul`,{class:`lines`,children:t.games.map(t=>k(vb,{game:t,session:e,onDownload:()=>i(t)},q.replay(t.id)))}),a!==null&&k(`button`,{class:`button`,onClick:()=>n({type:`history`,skip:a}),children:Q.more})]}),r&&k(s1,{title:Q.download,onClose:()=>i(null),children:k(`footer`,{children:r.formats.map(e=>k(`button`,{class:`button`,"aria-label":Q.downloadAs(e),onClick:()=>{n({type:`download`,game:r.id,format:e}),i(null)},children:e.toUpperCase()},e))})})]})}function bb({icon:e,text:t}){return k(`p`,{class:`notice`,children:[k(P,{name:e}),t]})}function xb(e){let t=ac(e.left);return t>0?k(bb,{icon:`away`,text:e.text(t)}):null}function Sb({seat:e,isDuel:t}){let{name:n,player:r,presence:i}=e;if(i.type===`stood-in`)return k(bb,{icon:`bot`,text:Z.standsIn(n)});if(i.type!==`away`)return null;if(r!==null)return k(bb,{icon:`away`,text:Z.botMissing(n)});let a=t?Z.choiceSoon:Z.standInSoon;return i.wait&&k(xb,{left:i.wait,text:e=>a(n,e)})}function Cb({table:e}){let t=e.moves.at(-1);return!t?.stand_in||t.seat===null?null:k(bb,{icon:`bot`,text:Z.standInMoved(R(e,t.seat))})}function wb({table:e,room:t}){let n=t?.spectators??0,r=Eo(e).length===0;return k(b,{children:[!e.result&&e.seats.map((t,n)=>k(Sb,{seat:t,isDuel:e.seats.length===2},n)),t?.call_off&&k(xb,{left:t.call_off,text:Z.callOffSoon}),n>0&&k(bb,{icon:`eye`,text:r?Z.watching(n-1):Z.spectators(n)})]})}function Tb(e,[[t,...n],r]){if(t===void 0)return r;let i=e,a=Array.isArray(e)?e.slice():{...i};return Object.assign(a,{[t]:Tb(i[t],[n,r])})}var Eb=(e,t)=>t.flat().reduce(Tb,e);function e8({table:e,start:t,changes:n},r){let i=Eb(t,n.slice(0,r)),a=e.seats.map(e=>({...e,player:null})),o=e.moves[r];if(!o)return{...e,seats:a,board:i};let s=o.seat===null?[]:[o.seat];return{...e,seats:a,board:i,turn:s,moves:e.moves.slice(0,r),result:null}}function t8({ply:e,plies:t,playing:n,seek:r,toggle:i}){return O(()=>{let n=n=>{let i=C2(e,t).get(n.key);i===void 0||n.altKey||n.ctrlKey||n.metaKey||(n.preventDefault(),r(i))};return addEventListener(`keydown`,n),()=>removeEventListener(`keydown`,n)}),k(b,{children:[k(w2,{ply:e,plies:t,seek:r,children:k(ia,{icon:n?`pause`:`resume`,label:n?N.offers.pause:N.play,look:`primary`,off:t===0,onClick:i})}),k(`div`,{class:`slider`,children:[k(`input`,{type:`range`,"aria-label":N.ply,max:t,value:e,onInput:({currentTarget:e})=>r(e.valueAsNumber)}),k(`span`,{children:N.plyOf(e,t)})]})]})}var n8=800;function r8(e,t){let[{ply:n,playing:r},i]=E({ply:t,playing:!1}),a=(t,n)=>i({ply:Math.max(0,Math.min(t,e)),playing:n&&t<e});return D(()=>{if(!r)return;let e=setTimeout(()=>a(n+1,!0),n8);return()=>clearTimeout(e)},[n,r]),{ply:n,plies:e,playing:r,seek:e=>a(e,!1),toggle:()=>a(n<e?n:0,!r)}}function i8({table:e}){return k(`a`,{class:`button`,href:n1(e),children:[k(P,{name:`chart`}),K.review]})}function a8({table:e,title:t,reason:n}){let r=G(e).score?.(e);return k(`div`,{class:`result`,children:[k(P,{name:e.result?.winner===null?`equal`:`trophy`}),k(`div`,{children:[k(`h2`,{children:t}),k(`p`,{children:n})]}),r&&k(`strong`,{children:r})]})}function o8({film:e}){let{table:t}=e,n=r8(t.moves.length,+(t.moves[0]?.seat===null)),r=e8(e,n.ply);return k(yv,{table:r,play:()=>void 0,back:k(bv,{href:q.games,label:N.pastGames}),children:[k(t8,{...n}),k(Cb,{table:r}),t.result&&k(`div`,{class:`controls afterwards`,children:k(i8,{table:t})}),t.result&&k(a8,{table:t,title:as(t,t.result),reason:os(t,t.result)})]})}function s8({session:{replay:e,error:t}}){return e?k(o8,{film:e.film}):t===null?null:k(xv,{title:N.pastGames,children:null})}var c8=e=>({...e,title:Es.title(e.title)});function l8(e){let{family:t,title:n,summary:r,options:i,players:a}=e,o=e=>({...e,about:Es.optionAbout(t,e.name,e.about)});return{...c8(e),summary:Es.summary(n,r),options:i.map(o),players:a.map(e=>({...e,about:Es.playerAbout(t,e.name,e.about),options:e.options.map(o)}))}}function u8(e){switch(e.type){case`catalog`:return{...e,games:e.games.map(l8)};case`table`:return{...e,table:c8(e.table)};case`lobby`:return{...e,rooms:e.rooms.map(c8)};case`history`:return{...e,games:e.games.map(c8)};case`replay`:return{...e,film:{...e.film,table:c8(e.film.table)}};default:return e}}function d8(e){switch(e.type){case`position`:return{...e,table:c8(e.table)};case`games`:return{...e,games:e.games.map(c8)};default:return e}}var f8=({round:e,viewer:t,moves:n,result:r})=>JSON.stringify([e,t,n,r]);function p8({table:e},t){return f8(t)===f8(e)?`pending`:t.moves[e.moves.length]?.seat===e.viewer&&t.round===e.round?`played`:`overtaken`}var m8=e=>tn(`pending.${e.id}`,JSON.stringify(e)),h8=e=>rn(`pending.${e}`);function g8(e){try{let{action:t,table:n}=JSON.parse(Et(`pending.${e}`)??``);return t.type===`move`&&Array.isArray(n.moves)?{action:t,id:e,table:n}:null}catch{return null}}var _8={status:`connecting`,silent:!1,games:[],address:null,seated:null,stale:!1,pending:null,creating:!1,created:null,lobby:null,history:null,replay:null,study:null,participation:null,gone:!1,error:null,warning:null,loading:null,saving:null};function v8({pending:e,seated:t},n){return n.type===`undo`?null:n.type!==`move`||!t?e:e??function(e,t,n){let{round:r,viewer:i,moves:a,result:o}=n;return{action:e,id:t,table:{round:r,viewer:i,moves:a,result:o}}}(n,t.id,t.table)}function y8(e,{id:t,table:n}){if(e.pending?.id!==t)return{...e,pending:null};let r=p8(e.pending,n);if(r===`pending`)return e;let i=r===`overtaken`&&e.stale;return{...e,pending:null,error:i?N.moveNotPlayed:e.error}}function b8(e,t){let n={...e,error:null};switch(t.type){case`create`:case`volunteer`:return{...n,creating:!0,created:null};case`enter`:return{...n,creating:!0,created:null,seated:null};case`act`:return{...n,pending:v8(e,t.action)};case`join`:return{...n,gone:!1};case`away`:return{...n,creating:!1,pending:null,lobby:null,history:null,replay:null,study:null,participation:null};default:return n}}function x8(e,{table:t,round:n}){let r=e.seated?.id===t&&e.seated.table.round===n?null:e.seated;if(!e.history)return{...e,seated:r};let{games:i,next:a}=e.history,o=i.filter(({id:e})=>e.table!==t||e.round!==n),s={...e.history,games:o,next:a&&a-i.length+o.length};return{...e,seated:r,history:s}}function S8(e,t){switch(t.type){case`sent`:return b8(e,t.request);case`status`:return{...e,status:t.status,creating:!1,stale:!0};case`recalled`:return{...e,pending:t.move,stale:!0};case`silent`:return{...e,silent:t.silent};case`dismiss`:return{...e,error:null,warning:null};case`loading`:case`saving`:return{...e,[t.type]:t.share};case`unstored`:return{...e,warning:N.unstored};case`unfetched`:case`crashed`:return{...e,creating:!1,pending:null,error:N[t.type]};case`catalog`:return{...e,games:t.games,address:t.address};case`table`:{let n={...y8(e,t),seated:t,stale:!1,gone:!1};return e.creating&&t.id!==e.seated?.id?{...n,creating:!1,created:t.id}:n}case`lobby`:return{...e,lobby:t.rooms};case`history`:{let n=e.history?.games.slice(0,t.skip)??[];return{...e,history:{...t,games:[...n,...t.games]}}}case`removed`:return x8(e,t.game);case`replay`:return{...e,replay:t};case`study`:return{...e,study:t};case`participation`:return{...e,participation:t.participation};case`gone`:return{...e,seated:null,pending:null,gone:!0};case`error`:return{...e,creating:!1,pending:null,error:Es.error(t.error)};case`answer`:case`file`:case`beat`:return e}}function C8(e){let t={type:`away`,lobby:e.page===`lobby`};switch(e.page){case`table`:return[{type:`join`,table:e.id}];case`games`:return[t,{type:`history`,skip:0}];case`replay`:return[t,{type:`replay`,game:e.game}];case`results`:return[t,{type:`study`}];case`analysis`:case`home`:case`lobby`:case`study`:return[t]}}function w8(e){let[t,n]=tt(S8,_8),[r]=E({asked:0,listeners:new Map});function i(e){e.type===`file`?x2(e):e.type===`answer`?r.listeners.get(e.number)?.(d8(e.answer)):n(T_(u8(e)))}let[a]=E(()=>c6({onReply:i,onLocal:n,onStatus:e=>n({type:`status`,status:e})})),o=e=>{n({type:`sent`,request:e}),a.send(e)};return O(()=>{let t=e.page===`table`&&g8(e.id);t&&n({type:`recalled`,move:t})},[e]),lv(t.pending,n=>{t.pending?m8(t.pending):e.page===`table`&&e.id===n?.id&&h8(e.id)}),O(()=>{t.status===`up`&&C8(e).forEach(o)},[e,t.status]),O(()=>{!t.stale&&t.pending&&a.send({type:`act`,action:t.pending.action})},[t.stale]),D(()=>{t.created!==null&&(location.hash=q.table(t.created))},[t.created]),{...t,busy:t.creating||t.status!==`up`,isDown:t.status===`down`||t.silent,send:o,act:e=>o({type:`act`,action:e}),ask:(e,t)=>{let n=++r.asked;return r.listeners.set(n,t),a.send({type:`ask`,number:n,query:e}),()=>r.listeners.delete(n)},dismiss:()=>n({type:`dismiss`})}}var $={title:M(`study-title`),about:e=>M(`study-about`,{goal:e}),kept:M(`study-kept`),game:M(`study-game`),player:M(`study-player`),subject:({game:e,title:t,player:n})=>M(`study-subject`,{game:ec(Es.title(t),tc(e).options),player:Es.player(n)}),level:M(`study-level`),levels:{beginner:M(`study-beginner`),intermediate:M(`study-intermediate`),advanced:M(`study-advanced`)},start:M(`study-start`),continue:M(`study-continue`),void:M(`study-match-void`),seeResults:M(`study-see-results`),results:M(`study-results`),none:M(`study-none`),method:M(`study-method`),counts:({volunteers:e,draws:t,abandoned:n,void:r},i)=>[M(`study-volunteers`,{count:e}),M(`study-finished`,{count:i}),t>0&&M(`study-drawn`,{count:t}),M(`study-abandoned`,{count:n}),r>0&&M(`study-void`,{count:r})].filter(Boolean).join(` · `),won:M(`study-won`),lost:M(`study-lost`),share:({count:e,share:t,low:n,high:r})=>M(`study-share`,{count:e,share:Ei(t),low:Math.round(100*n),high:Ei(r)})},T8=e=>`${100*e}%`;function E8({kind:e,share:t}){let[n,r]=[T8(t.low),T8(t.high)];return k(`div`,{class:`outcome ${e}`,children:[k(`b`,{children:$[e]}),k(`svg`,{"aria-hidden":`true`,children:[k(`rect`,{class:`track`,width:`100%`,height:`100%`}),k(`rect`,{class:`bar`,width:T8(t.share),height:`100%`}),k(`line`,{x1:n,x2:r,y1:`50%`,y2:`50%`}),k(`line`,{x1:n,x2:n,y1:`20%`,y2:`80%`}),k(`line`,{x1:r,x2:r,y1:`20%`,y2:`80%`})]}),k(`span`,{children:$.share(t)})]})}function ex(e){let{level:t,volunteers:n,wins:r,losses:i,draws:a}=e,o=r.count+i.count+a;return k(`div`,{class:`tally`,role:`group`,"aria-label":$.levels[t],children:[k(`h3`,{children:$.levels[t]}),o>0&&k(b,{children:[k(E8,{kind:`won`,share:r}),k(E8,{kind:`lost`,share:i})]}),k(`p`,{class:`aside`,children:n>0?$.counts(e,o):$.none})]})}function tx({subject:e,levels:t}){return k(`section`,{class:`card-panel`,"aria-label":$.subject(e),children:[k(`h2`,{children:$.subject(e)}),t.map(e=>k(ex,{...e},e.level)),k(`a`,{class:`button`,href:q.study(e),children:N.study})]})}function nx({session:{study:e},from:t}){if(!e)return k(xv,{title:$.results,children:null});let{findings:n}=e,r=({subject:e})=>t.game===null||e.game===t.game&&e.player===t.player;return k(xv,{title:$.results,children:[!n.some(r)&&k(`section`,{class:`card-panel`,children:[k(`p`,{class:`aside`,children:$.none}),k(`a`,{class:`button`,href:q.study(t),children:N.study})]}),[...n.filter(r),...n.filter(e=>!r(e))].map(e=>k(tx,{...e},q.study(e.subject))),n.length>0&&k(`p`,{class:`aside`,children:$.method})]})}function rx(){let[e,t]=E(b3);return k(vl,{label:N.yourName,value:e,maxLength:25,required:!0,onChange:e=>{t(e),x3(e)}})}function ix({done:e,goal:t,isVoid:n}){return k(`label`,{class:`notice`,children:[k(`progress`,{value:e,max:t}),N.progress(e,t),n&&`. ${$.void}`]})}var ax=[`beginner`,`intermediate`,`advanced`],ox={game:`truco`,player:`fuzzy`};function sx({session:e,fixed:t}){let{games:n,participation:r,status:i,busy:a,send:o}=e,[s,c]=E(ox),[,l]=E({}),u=t.game??s.game,d=n.find(({name:e})=>e===tc(u).name.trim().toLowerCase())?.players.map(({name:e})=>e)??[],f=t.player??d.find(e=>e===s.player)??d[0]??``,p=`study.level.${r?.subject.game??u}`,m=ax.find(e=>e===Et(p))??null;return D(()=>{i===`up`&&n.length>0&&o({type:`participation`,game:u,player:f})},[t,u,f,i,n]),k(xv,{title:$.title,children:[r&&k(E4,{class:`card-panel`,onSubmit:()=>m&&o({type:`volunteer`,enrolment:{game:u,player:f,name:b3(),level:m}}),children:[k(`h2`,{children:$.subject(r.subject)}),k(`p`,{children:$.about(r.goal)}),t.game===null&&k(yl,{label:$.game,value:u,entries:n.map(({name:e,title:t})=>[e,t]),onChange:e=>c({...s,game:e})}),t.player===null&&k(yl,{label:$.player,value:f,entries:d.map(e=>[e,Es.player(e)]),onChange:e=>c({...s,player:e})}),k(bl,{label:$.level,value:m,entries:ax.map(e=>[e,$.levels[e]]),required:!0,onChange:e=>{tn(p,e??``),l({})}}),k(rx,{}),k(`p`,{class:`aside`,children:$.kept}),r.unfinished===null?k(`button`,{class:`button primary`,disabled:a,children:$.start}):k(`a`,{class:`button primary`,href:q.table(r.unfinished),children:$.continue}),k(ix,{done:r.done,goal:r.goal})]}),k(`a`,{class:`button bare`,href:q.results(r?.subject??t),children:$.seeResults})]})}function cx(){return k(`main`,{class:`gone`,children:[k(`img`,{src:tb,alt:``,width:`64`}),k(`h1`,{children:N.goneTitle}),k(`p`,{children:N.goneWhy}),k(`a`,{class:`button primary`,href:q.home,children:N.allGames})]})}var lx=200;function ux({name:e,seated:t,text:n}){return k(b,{children:[k(`b`,{children:e}),!t&&k(`small`,{children:[` (`,Z.spectator,`)`]}),`: `,n]})}function dx({table:e,lines:t,act:n}){let[r,i]=E(``),[[a,o]]=E([t.at(-1)?.number,b3()!==``]),[s]=Eo(e),c=t.at(-1),l=e=>n({type:`say`,name:b3(),text:e});return k(`section`,{class:`chat`,"aria-label":Z.chat,children:[k(`h2`,{children:Z.chat}),k(`div`,{class:`scroll`,tabIndex:0,children:k(`div`,{role:`log`,children:t.map(e=>k(`p`,{children:k(ux,{...e})},e.number))})}),k(E4,{class:`talk`,onSubmit:function(){r.trim()!==``&&l(r),i(``)},children:[!s&&!o&&!e.room?.waiting&&k(rx,{}),k(`div`,{class:`phrases`,children:Z.phrases.map(e=>k(`button`,{type:`button`,class:`button`,onClick:({currentTarget:t})=>t.form?.reportValidity()&&l(e),children:e},e))}),k(`div`,{class:`inline`,children:[k(`input`,{type:`text`,"aria-label":Z.message,placeholder:Z.message,autocomplete:`off`,enterkeyhint:`send`,maxLength:lx,value:r,onInput:({currentTarget:e})=>i(e.value)}),k(`button`,{class:`button`,"aria-label":Z.send,children:k(P,{name:`send`})})]})]}),c&&c.number!==a&&c.name!==(s?.name??b3())&&k(`p`,{class:`overheard`,"aria-hidden":`true`,children:k(ux,{...c})},c.number)]})}function fx({table:e,claims:t,act:n}){let r=Z.deserted(e.seats.find(({yours:e})=>!e)?.name??``);return xt(r),k(`div`,{class:`proposal yours claims`,children:[k(`p`,{children:r}),t.map(e=>k(`button`,{class:A(`button`,{primary:e===`win`}),onClick:()=>n({type:`claim`,what:e}),children:Z.claim(e)},e))]})}var px=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(px||{}),mx=[0,1],hx=[1,0],gx=[2,3],_x=[3,2],vx={L:mx,M:hx,Q:gx,H:_x},yx=/^\d*$/,bx=/^[A-Z0-9 $%*+./:-]*$/,xx=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,Sx=1,Cx=40,wx=3,Tx=3,Ex=40,e5=10,t5=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],n5=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],r5=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<Sx||e>Cx)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,px.Timing),this.setFunctionModule(e,6,e%2==0,px.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,a5(r,e));this.setFunctionModule(8,7,a5(r,6)),this.setFunctionModule(8,8,a5(r,7)),this.setFunctionModule(7,8,a5(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,a5(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,a5(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,a5(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=a5(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,px.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,px.Alignment)}setFunctionModule(e,t,n,r=px.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==y5(t,n))throw RangeError(`Invalid argument`);let r=n5[n[0]][t],i=t5[n[0]][t],a=Math.floor(v5(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=b5(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=x5(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(v5(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=a5(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=wx:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*Ex),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*Ex}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=wx:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*Ex),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*Ex}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=Tx)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*e5}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function i5(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function a5(e,t){return!!(e>>>t&1)}var o5=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},s5=[1,10,12,14],c5=[2,9,11,13],l5=[4,8,16,16];function u5(e,t){return e[Math.floor((t+7)/17)+1]}function d5(e){let t=[];for(let n of e)i5(n,8,t);return new o5(l5,e.length,t)}function f5(e){if(!m5(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);i5(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new o5(s5,e.length,t)}function p5(e){if(!h5(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=xx.indexOf(e.charAt(n))*45;r+=xx.indexOf(e.charAt(n+1)),i5(r,11,t)}return n<e.length&&i5(xx.indexOf(e.charAt(n)),6,t),new o5(c5,e.length,t)}function m5(e){return yx.test(e)}function h5(e){return bx.test(e)}function g5(e,t){let n=0;for(let r of e){let e=u5(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function _5(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function v5(e){if(e<Sx||e>Cx)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function y5(e,t){return Math.floor(v5(e)/8)-t5[t[0]][e]*n5[t[0]][e]}function b5(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=S5(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=S5(n,2)}return t}function x5(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=S5(t,e))}return n}function S5(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function C5(e,t,n=1,r=40,i=-1,a=!0){if(!(Sx<=n&&n<=r&&r<=Cx)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=y5(o,t)*8,i=g5(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[hx,gx,_x])a&&s<=y5(o,e)*8&&(t=e);let c=[];for(let t of e){i5(t.mode[0],4,c),i5(t.numChars,u5(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=y5(o,t)*8;i5(0,Math.min(4,l-c.length),c),i5(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)i5(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new r5(o,t,u,i)}function w5(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:m5(e)?[f5(e)]:h5(e)?[p5(e)]:[d5(_5(e))]:Array.isArray(e)?[d5(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=C5(c,vx[n],i,a,o,r),u=T5({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function T5(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=px.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}function E5({text:e}){let{size:t,data:n}=rt(()=>w5(e,{border:3,ecc:`M`}),[e]),r=n.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``));return k(`svg`,{class:`qr`,viewBox:`0 0 ${t} ${t}`,role:`img`,"aria-label":Z.qrCode,children:k(`path`,{d:r.join(``)})})}function e7({id:e,address:t,code:n}){let{href:r,isLocal:i}=b2(q.table(e),location.href,t);return k(`div`,{class:`invitation`,children:[!i&&k(E5,{text:r}),k(`div`,{children:[n&&k(`p`,{class:`code`,children:[Z.code,` `,k(`strong`,{children:n})]}),k(v2,{text:r}),k(`p`,{class:`aside`,children:i?Z.onlyHere:Z.scan})]})]})}function t7(e){let[t,n]=E(!1);return k(b,{children:[t&&k(s1,{title:Z.invite,onClose:()=>n(!1),children:k(e7,{...e})}),k(ia,{icon:`people`,label:Z.invite,look:`bare`,onClick:()=>n(!0)})]})}function n7({table:e,proposal:{what:t,by:n,awaited:r,declined_by:i},act:a}){let o=t===`stop`&&e.count!==null?is(e,G(e).lead?.(e)??null):null,s=Z.asked(t,o),c=ns(e);function l(){return i===null?c?Z.asks(R(e,n),s):Z.awaits(N.team(r.map(t=>R(e,t))),s):Z.declined(R(e,i),s)}return xt(l()),c?k(`div`,{class:`proposal yours`,children:[k(`p`,{children:l()}),k(`button`,{class:`button`,onClick:()=>a({type:`decline`}),children:Z.decline}),k(`button`,{class:`button primary`,onClick:()=>a({type:`agree`,to:t}),children:Z.agree})]}):k(`p`,{class:`proposal`,children:l()})}function r7({table:e,act:t}){let n=nt(0),r=Eo(e).length>0,i=t=>G(e).roleOf(t,e.name,tc(e.game).options);return k(E4,{class:`seats`,onSubmit:()=>t({type:`sit`,seat:n.current,name:b3()}),children:[!r&&k(rx,{}),k(`ol`,{class:`lines`,children:e.seats.map(({presence:a,yours:o,player:s},c)=>k(`li`,{children:[k(`div`,{children:[k(`p`,{class:`aside`,children:N.seat(c+1,i(c+1),o?Z.you:null)}),a.type===`open`?k(`i`,{children:N.openSeat}):k(lc,{table:e,seat:c+1})]}),a.type===`open`&&k(`button`,{class:r?`button`:`button primary`,"aria-label":Z.sitAt(c+1),onClick:()=>n.current=c+1,children:Z.sit}),o&&k(`button`,{type:`button`,class:`button`,onClick:()=>t({type:`leave`}),children:Z.leave}),e.room?.hosting&&!o&&a.type!==`open`&&s===null&&k(`button`,{type:`button`,class:`button`,onClick:()=>t({type:`free`,seat:c+1}),children:Z.free})]},c))})]})}function i7({table:e,act:t,game:n}){let{regulars:r,partner:i=null}=G(e),[a,o]=E(gy(n)),[s,c]=E(i),l=e.seats.flatMap(({presence:e},t)=>e.type===`open`?[t]:[]),u=e.seats.map(({player:e},t)=>e===null&&!l.includes(t)),d=e=>_y(n,u,e)!==void 0,f=e.seats.map((e,t)=>({name:r[t]??y_(t+1),player:d(t)?s:a})),p=n.players.map(({name:e})=>[e,Es.player(e)]),m=l.some(d);return k(E4,{class:`inline fill`,onSubmit:()=>t({type:`start`,bots:f}),children:[!(m&&l.every(d))&&k(yl,{label:Z.bots,value:a,entries:p,onChange:o}),m&&k(yl,{label:Z.partner,value:s,entries:p,onChange:c}),k(`button`,{class:`button gold`,children:l.length>0?Z.startWithBots:Z.startNow})]})}function a7({seats:e}){let t=e.filter(({name:e,player:t})=>e!==``&&t===null),[n,r]=[t[0],t.find(({presence:e})=>e.type===`away`)];return r?Z.waitsFor(r.name):n&&n.ready!==null?Z.startedBy(n.name):Z.startsWhenFull}function o7(e){let{act:t,address:n,games:r}=e.session,{id:i,code:a,table:o}=e.seated,s=r.find(({name:e})=>e===o.name),{options:c}=tc(o.game);return k(xv,{title:o.title,subtitle:G(o).subtitle(c),tools:k(cv,{game:o,options:c}),children:[k(`section`,{class:`card-panel`,"aria-label":Z.seats,children:[e.room.called_off&&k(`p`,{class:`proposal`,role:`status`,children:Z.calledOff}),k(r7,{table:o,act:t}),k(`p`,{class:`aside`,children:a7(o)}),s&&Eo(o).length>0&&k(i7,{table:o,act:t,game:s})]}),k(`section`,{class:`card-panel`,children:[k(`h2`,{children:Z.invite}),k(e7,{id:i,address:n,code:a})]}),k(dx,{table:o,lines:e.room.chat,act:t})]})}function s7(e,t,n){let r=t.room?.chat.at(-1),i=r&&r.number!==e.room?.chat.at(-1)?.number&&r.name!==n;return[mv(e,t).findLast(({sound:e})=>e)?.sound,!e.result&&t.result&&function(e){let[t,n]=[e.result?.winner??null,ts(e)];return t===null||n===null?`over`:t===n?`won`:`lost`}(t),!ns(e)&&ns(t)&&`asked`,i&&`chat`].filter(e=>typeof e==`string`)}var c7=.3;function l7(e){D(()=>{let e=()=>void v6();return addEventListener(`click`,e),()=>removeEventListener(`click`,e)},[]),lv(e,t=>{s7(t,e,Eo(e)[0]?.name??b3()).forEach((e,t)=>x6(e,t*c7))})}function u7({seats:e,set_up:t,progress:n}){let[r,i]=e.filter(({player:e})=>e===null),a=new Set(e.flatMap(e=>e.side===r?.side?[]:[e.player??``]));return r?.yours&&!i&&!t&&!n&&a.size===1?ly.findIndex(e=>a.has(e)):-1}function d7(e){let{result:t,family:n}=e,r=nt(!1),[,i]=E({}),a=u7(e);O(()=>{if(r.current&&t&&t.winner!==null&&a>=0){let r=e.seats.some(({yours:e,side:n})=>e&&n===t.winner);my(n,fy(py(n),a,r,G(e).isLucky??!1)),i({})}r.current=!t},[!t]);let o=hy(n);return!t||a<0||o===ly[a]?null:{rung:o,setup:function(e,t){let n=e.seats.find(({yours:e})=>e)?.side,r=e.seats.map(({name:e,player:r,side:i})=>({name:S_(e),player:i===n?r:t}));return{game:nc(e),position:null,moves:[],seats:r,access:`screen`,...e.timing}}(e,o)}}function f7({session:e,table:t}){let n=d7(t);return!t.result||t.moves.length===0||t.progress?null:k(`div`,{class:`controls afterwards`,children:[k(i8,{table:t}),n&&k(`button`,{class:`button gold`,disabled:e.busy,onClick:()=>e.send({type:`create`,setup:n.setup}),children:m3.tryLevel(n.rung)})]})}function p7(e){let t=e.viewer??1,n=Eo(e).filter(n=>n!==e.seats[t-1]),r=n.map(({name:e})=>e);return n.length===0&&(e.stop===`made`||!e.count)?null:e.count?N.confirmCount(is(e,G(e).lead?.(e)??null),r):N.confirmDraw(R(e,t),N.team(r))}function m7(e,t){return e===`stop`?p7(t):e===`resign`?N.confirmResign(R(t,t.viewer??1),es(t).length):null}function h7(e){if(e.result||Eo(e).length===0)return[];if(e.seats.some(({ready:e})=>e!==null))return[`resign`];let t=e.seats.some(({yours:e,player:t})=>!e&&t===null)?[`undo`,`hint`,`stop`,`resign`]:G(e).controls;return e.progress?t.filter(e=>e!==`undo`&&e!==`hint`):t}function g7(e,t){return e===`rematch`&&t.progress?N.nextMatch:e===`stop`&&t.stop===`made`?N.accept:e===`stop`&&t.count?N.count:N.offers[e]}function _7({table:e,onUse:t}){let[n,r]=E(null),i=new Set([...h7(e),...e.offers]),a=n&&m7(n,e);return k(`div`,{class:`controls`,children:[[...i].map(n=>k(`button`,{class:A(`button`,{primary:n===`rematch`||n===`resume`,gold:n===`stop`&&e.stop===`made`}),disabled:!e.offers.includes(n),onClick:()=>m7(n,e)?r(n):t(n),children:[k(P,{name:n}),g7(n,e)]},n)),n&&a&&k(i3,{question:a,no:N.keepPlaying,lapsed:!e.offers.includes(n),onYes:()=>t(n),onClose:()=>r(null)})]})}function v7({table:e,decision:t,onClose:n}){let{Reasons:r}=G(e),i=e.moves[t.ply]?.seat;return!r||!i?null:k(s1,{title:N.decisionOf(R(e,i)),onClose:n,children:k(r,{why:t.why})})}function y7({name:e,onReveal:t}){return xt(N.passTo(e)),k(`div`,{class:`handover`,children:[k(`h2`,{children:N.passTo(e)}),k(`button`,{class:`button primary`,"data-play":!0,onClick:t,children:N.reveal}),k(`p`,{children:N.revealWhen})]})}function b7({session:e,seated:t}){let[{act:n,address:r},{table:i}]=[e,t],{result:a,handover:o,room:s,progress:c}=i,[l,u]=E(null);return l7(i),s?.waiting?k(o7,{session:e,seated:t,room:s}):k(yv,{table:i,play:e=>n({type:`move`,move:e,plies:i.moves.length}),explain:e=>{u(e),n({type:`explain`,ply:e})},back:k(bv,{href:q.home,label:N.allGames}),tools:k(b,{children:[k(cv,{game:i,options:tc(i.game).options}),s&&k(t7,{id:t.id,address:r}),k(eb,{})]}),chat:s&&k(dx,{table:i,lines:s.chat,act:n}),cover:o!==null&&k(y7,{name:R(i,o),onReveal:()=>n({type:`reveal`})}),children:[a&&k(a8,{table:i,title:as(i,a),reason:os(i,a)}),s?.proposal&&k(n7,{table:i,proposal:s.proposal,act:n}),s&&s.claims.length>0&&k(fx,{table:i,claims:s.claims,act:n}),k(_7,{table:i,onUse:e=>n({type:e})}),k(f7,{session:e,table:i}),k(wb,{table:i,room:s}),i.round>0&&k(`p`,{class:`notice`,children:function(e){let t=t=>Co(e,t)[0]?.wins??0;return N.tally(es(e).map(n=>[To(e,n),t(n)]),e.draws)}(i)}),c&&k(ix,{done:c[0],goal:c[1],isVoid:a?.reason===`forfeit`}),i.decision?.ply===l&&k(v7,{table:i,decision:i.decision,onClose:()=>u(null)})]})}function x7({loading:e,saving:t}){let n=e??t;return n===null?null:k(`label`,{class:e===null?`loading behind`:`loading`,children:[e===null?N.saving:N.loading,k(`progress`,{value:n})]})}function S7({route:e,session:t}){let{seated:n,gone:r,stale:i,silent:a,pending:o}=t;switch(e.page){case`home`:return k(fb,{session:t});case`lobby`:return k(mb,{session:t});case`analysis`:return k(p3,{session:t,opening:e.opening});case`games`:return k(yb,{session:t});case`replay`:return k(s8,{session:t});case`study`:return k(sx,{session:t,fixed:e});case`results`:return k(nx,{session:t,from:e});case`table`:return n?.id===e.id?k(`div`,{inert:i||a,children:k(rc.Provider,{value:!i&&!a&&!n.trouble,children:k(ic.Provider,{value:o!==null,children:k(b7,{session:t,seated:n},n.id)})})}):r?k(cx,{}):null}}var C7=`button, a[href], input, select, label, summary, [data-play]`,w7=400,T7=1e3,E7=3e3,e9=[[0,0],[-14,0],[14,0],[0,-14],[0,14]],t9=new Map,n9=null,r9=!1;function i9(e){t9.get(e)?.cancel();let t=e.animate({pointerEvents:[`none`,`none`]},{id:`tap-guard`,duration:w7});t9.set(e,t),t.onfinish=()=>t9.get(e)===t&&t9.delete(e)}function a9(e,{x:t,y:n}){let{left:r,right:i,top:a,bottom:o}=e.getBoundingClientRect();return r<=t&&t<=i&&a<=n&&n<=o}function o9(e){let t=document.elementFromPoint(e.x,e.y);return[...t9].find(([n,{playState:r}])=>r===`running`&&t?.contains(n)&&a9(n,e))?.[0]}var s9=e=>o9(e)??document.elementFromPoint(e.x,e.y)?.closest(C7)??null;function c9({control:e,spots:t}){for(let n of t){let t=s9(n.at);t&&t!==n.control&&t!==e&&i9(t),n.control=t}}function l9(e){e.flatMap(({addedNodes:e})=>[...e].filter(e=>e instanceof Element)).flatMap(e=>[e,...e.querySelectorAll(C7)]).filter(e=>e.matches(C7)&&function(e){let{top:t,bottom:n}=e.getBoundingClientRect();return n>0&&t<innerHeight}(e)).forEach(i9)}function u9(e){e.preventDefault(),e.stopPropagation()}document.documentElement.lang=xi,new MutationObserver(function(e){let t=performance.now()-(n9?.time??-1/0);n9&&t<E7&&c9(n9),t>T7&&l9(e)}).observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`hidden`,`open`]}),addEventListener(`pointerdown`,function(e){if(r9=o9(e)!==void 0){u9(e);return}let t=e9.map(([t,n])=>({x:e.x+t,y:e.y+n})).map(e=>({at:e,control:s9(e)}));n9={time:performance.now(),control:s9(e),spots:t}},!0),addEventListener(`pointerup`,()=>n9&&(n9.time=performance.now()),!0),addEventListener(`pointercancel`,()=>n9=null,!0),addEventListener(`click`,function(e){e.detail!==0&&(r9||o9(e))&&u9(e),r9=!1},!0),function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],ce(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),de(a,n.__k,o),n.__k.props.children=null}(k(function(){let e=a1(),t=w8(e),n=e.page===`table`?t.seated:null,r=n?.trouble&&Es.error(n.trouble),i=[t.warning,t.error].filter(e=>e!==r);return D(()=>{document.title=N.pageTitle(n?.table.title)},[n?.table.title]),k(b,{children:[k(S7,{route:e,session:t}),k(`div`,{class:`toasts`,role:`alert`,children:[t.isDown&&k(`p`,{class:`toast down`,children:t.pending?N.movePending:N.reconnecting}),r&&k(`p`,{class:`toast`,children:r}),i.filter(Boolean).map(e=>k(`p`,{class:`toast refused`,children:[e,k(ia,{icon:`close`,label:N.close,look:`bare`,onClick:t.dismiss})]},e))]}),k(x7,{loading:t.loading,saving:t.saving})]})},{}),document.body);